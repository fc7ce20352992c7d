//! Streams a part of a run, with deep calls folded.

use super::{Ahead, Annotations, Changes, DEEP_STACK, Event, Fault, Frame, Limit, Mark, Run, Stop};

const RUNAWAY_FRAMES: usize = 6;
/// A run that the machine stopped may have millions of events. After so many, a walk goes to its end.
pub const MAX_STEPS_OF_A_STOPPED_RUN: u32 = 10_000;

/// The part of a run to show.
#[derive(Clone, Copy, Debug)]
pub struct Excerpt {
    pub from: Mark,
    pub to: Mark,
    /// Calls deeper than this are folded.
    pub depth: usize,
}

impl Excerpt {
    pub const WHOLE: Self = Self { from: Mark::START, to: Mark::END, depth: usize::MAX };

    /// Of runaway recursion, the first few frames say it all.
    pub fn first_frames_of_runaway(self, run: &dyn Run) -> Self {
        let runs_away = match run.end().fault() {
            Some(Fault::Runaway | Fault::Stopped(Stop::Limit(Limit::Frames))) => true,
            Some(Fault::Stopped(_)) => run.end().depth() > DEEP_STACK,
            _ => false,
        };
        if runs_away { Self { depth: self.depth.min(RUNAWAY_FRAMES), ..self } } else { self }
    }
}

pub enum Item {
    /// The frame at this depth was already open where the excerpt begins.
    Open(usize),
    /// The event of the run's present moment.
    Event,
    /// A whole call at this depth. The run stands at its return, or at a fault inside it.
    Fold(Box<Frame>, usize),
}

pub struct Walk<'a> {
    run: &'a mut dyn Run,
    excerpt: Excerpt,
    /// The depths of the open frames that are still to be announced.
    open: std::ops::RangeInclusive<usize>,
    /// Whether the event of the present moment is still to be announced.
    pending: bool,
    /// Only in a run that the machine stopped.
    steps_left: Option<u32>,
    changes: Changes,
}

impl<'a> Walk<'a> {
    pub fn new(run: &'a mut dyn Run, excerpt: Excerpt) -> Self {
        run.seek(excerpt.from);
        if run.moment().actor_depth() > excerpt.depth {
            let folded = run.moment().frame(excerpt.depth + 1);
            run.seek(Mark::event(folded.began.events()));
        }
        let moment = run.moment();
        let open = moment.actor_depth() - usize::from(moment.event().opens_frame());
        let pending = moment.event() != Event::Start;
        let is_cut_short = matches!(run.end().fault(), Some(Fault::Stopped(Stop::Limit(_))));
        let steps_left = (is_cut_short && excerpt.to == Mark::END).then_some(MAX_STEPS_OF_A_STOPPED_RUN);
        let changes =
            run.subject().annotations.get().map(|annotations| annotations.wishes.changes).unwrap_or_default();
        Self { run, excerpt, open: 1..=open, pending, steps_left, changes }
    }

    pub fn run(&self) -> &dyn Run {
        self.run
    }

    pub fn next(&mut self) -> Option<Item> {
        if let Some(depth) = self.open.next() {
            return Some(Item::Open(depth));
        }
        if self.steps_left == Some(0) && !self.run.is_over() {
            self.run.seek(Mark::END);
            self.pending = true;
        }
        self.steps_left = self.steps_left.map(|left| left.saturating_sub(1));
        if !std::mem::take(&mut self.pending)
            && (self.run.moment().counts().reached(self.excerpt.to) || !self.run.step_to(self.changes))
        {
            return None;
        }
        let moment = self.run.moment();
        if !moment.event().opens_frame() || !(moment.depth() > self.excerpt.depth || self.is_hidden()) {
            return Some(Item::Event);
        }
        let fold = Item::Fold(Box::new(moment.top()), moment.depth());
        self.run.finish_call();
        self.pending = self.run.moment().fault().is_some();
        Some(fold)
    }

    fn is_hidden(&self) -> bool {
        let (subject, moment) = (self.run.subject(), self.run.moment());
        let may_fold = subject.annotations.get().is_some_and(|annotations| {
            annotations.wishes.folds_constructors || !annotations.wishes.hidden.is_empty()
        });
        may_fold && subject.is_folded(&moment.frame(moment.depth()))
    }

    /// What the call just announced will do, if all of it lies inside the excerpt.
    pub fn ahead(&self) -> Option<Ahead> {
        if self.run.subject().annotations.get().is_some_and(Annotations::tell_calls_apart) {
            return None;
        }
        let counts = self.run.moment().counts();
        let may_skip = !self.pending && self.steps_left.is_none();
        self.run.ahead().filter(|ahead| may_skip && !(counts + ahead.counts).reached(self.excerpt.to))
    }

    /// Leaves out the inside of that call. Its return comes next.
    pub fn skip_call(&mut self, ahead: Ahead) {
        self.run.skip_call(ahead);
        self.pending = true;
    }
}
