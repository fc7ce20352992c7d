//! The page's engine. It takes a request as JSON, and replies with view models as JSON.
//!
//! It is plain Rust, so it is tested without a browser. `web/engine` carries its text to and from the page.

pub mod blocks;
mod course;
mod keeper;
mod own;
pub mod player;
pub mod prose;
mod question;
mod shelf;
mod sitting;
#[cfg(test)]
mod tests;
mod turn;
mod unmet;
mod watch;

use serde::{Deserialize, Serialize};

#[derive(Default)]
pub struct Engine {
    course: course::Course,
    runs: player::Runs,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Version,
    Course(course::Request),
    Player(player::Request),
    Solvers,
    Watch(watch::Request),
    RunOwn(own::running::Request),
    TestOwn(own::testing::Request),
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Reply<T> {
    Answer(T),
    /// The request was not one that the page should make.
    Error(String),
}

impl Engine {
    pub fn answer(&mut self, request: &str) -> String {
        match serde_json::from_str(request) {
            Ok(Request::Version) => answer(env!("CARGO_PKG_VERSION")),
            Ok(Request::Course(request)) => answer(self.course.answer(request, &mut self.runs)),
            Ok(Request::Player(request)) => answer(self.runs.answer(request)),
            Ok(Request::Solvers) => answer(watch::solvers()),
            Ok(Request::Watch(request)) => answer(watch::open(&request, &mut self.runs)),
            Ok(Request::RunOwn(request)) => answer(own::running::run(&request, &mut self.runs)),
            Ok(Request::TestOwn(request)) => answer(own::testing::test(&request)),
            Err(error) => failure(&error),
        }
    }
}

fn answer(view: impl Serialize) -> String {
    serde_json::to_string(&Reply::Answer(view)).unwrap_or_else(|error| failure(&error))
}

fn failure(error: &serde_json::Error) -> String {
    serde_json::to_string(&Reply::<()>::Error(error.to_string())).unwrap_or_default()
}
