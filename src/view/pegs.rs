//! The pegs and their disks.

use serde::{Serialize, Serializer};

use crate::puzzle::{Peg, PegNames, Position};
use crate::run::{Moment, Subject};

#[derive(Clone, Serialize)]
pub struct PegsView {
    #[serde(serialize_with = "as_names")]
    pub names: PegNames,
    #[serde(serialize_with = "as_piles")]
    pub position: Position,
    /// A word for each peg, such as its role in the present call.
    pub roles: Option<[String; 3]>,
    /// The disks that stand out.
    pub marked: Option<Vec<u8>>,
}

fn as_names<S: Serializer>(names: &PegNames, serializer: S) -> Result<S::Ok, S::Error> {
    names.all().serialize(serializer)
}

/// Bottom first.
fn as_piles<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    Peg::ALL.map(|peg| position.disks_on(peg)).serialize(serializer)
}

impl PegsView {
    pub fn new(position: Position, names: &PegNames) -> Self {
        Self { names: names.clone(), position, roles: None, marked: None }
    }

    /// With their roles in the present call, and the disks in its charge marked. `None` for a run without pegs.
    pub fn of(subject: &Subject, moment: &dyn Moment) -> Option<Self> {
        let mut pegs = Self::new(moment.position(), &subject.puzzle.as_ref()?.names);
        let frame = moment.actor();
        pegs.roles = Some(Peg::ALL.map(|peg| {
            let role = frame.arguments.iter().find(|argument| argument.peg == Some(peg));
            role.map(|role| role.name.to_string()).unwrap_or_default()
        }));
        // By every convention, the first number is how many disks and the first peg is where they stand.
        let source = frame.arguments.iter().find_map(|argument| argument.peg);
        let mut numbers = frame.arguments.iter().filter(|argument| argument.peg.is_none());
        let how_many = numbers.find_map(|argument| usize::try_from(argument.value.as_int()?).ok());
        if let (Some(source), Some(how_many)) = (source, how_many) {
            pegs.marked = Some(frame.found.disks_on(source).into_iter().rev().take(how_many).collect());
        }
        Some(pegs)
    }
}
