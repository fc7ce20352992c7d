//! Finds three lists that serve as pegs, by what they hold: one tower of disks, which go from list to list.

use std::collections::BTreeSet;

use super::heap::Version;
use super::history::History;
use super::log::{Contents, Entry, Logged};
use crate::puzzle::{MAX_DISKS, Peg, PegNames, StatedMove};
use crate::run::DataKind;

/// So many lists are tried as the tower, each with so many of the empty lists made nearest to it.
const MAX_TOWERS_TRIED: usize = 32;
const MAX_EMPTY_LISTS_TRIED: usize = 5;

pub struct Piles {
    /// The lists' ids, left to right.
    pub lists: [usize; 3],
    pub names: PegNames,
    /// Whether one dictionary, list or object holds all three.
    pub are_kept_together: bool,
    pub disks: u8,
    /// Each with the entry that completes it.
    pub moves: Vec<(usize, StatedMove)>,
    /// Whether the last of those moves put its disk under others.
    pub ends_underneath: bool,
}

/// A list just before it first loses an item.
struct Tower<'a> {
    list: usize,
    entry: usize,
    first_loss: usize,
    /// Bottom first.
    disks: Vec<&'a Logged>,
    has_top_first: bool,
}

/// Each set of three, in the order of their first moves.
pub fn find(history: &History) -> Vec<Piles> {
    let mut towers: Vec<Tower> = history.heap.versions.values().filter_map(|list| tower(list)).collect();
    towers.sort_by_key(|tower| tower.first_loss);
    let mut found: Vec<Piles> = Vec::new();
    for tower in towers.iter().take(MAX_TOWERS_TRIED) {
        if found.iter().any(|piles| piles.lists.contains(&tower.list)) {
            continue;
        }
        let empty = empty_lists(history, tower);
        let mut best: Option<Piles> = None;
        for (index, &one) in empty.iter().enumerate() {
            for &other in &empty[index + 1..] {
                let piles = follow(history, tower, [tower.list, one, other]);
                if piles.as_ref().map(|piles| piles.moves.len()) > best.as_ref().map(|best| best.moves.len())
                {
                    best = piles;
                }
            }
        }
        found.extend(best);
    }
    found
}

fn tower(versions: &[Version]) -> Option<Tower<'_>> {
    let loses_one = |pair: &&[Version]| pair[1].contents.items.len() + 1 == pair[0].contents.items.len();
    let [whole, after] = versions.windows(2).find(loses_one)? else { return None };
    let items = &whole.contents.items;
    if whole.contents.kind != DataKind::List || !after.contents.is_known() || items.len() > MAX_DISKS.into() {
        return None;
    }
    let numbers: Vec<i64> = items
        .iter()
        .filter_map(|item| if let Logged::Number(size) = item { Some(*size) } else { None })
        .collect();
    let is_falling = numbers.len() > 1 && numbers.is_sorted_by(|a, b| a > b);
    let are_different = items.iter().enumerate().all(|(index, item)| !items[..index].contains(item));
    if !are_different || !(is_falling || numbers.is_sorted()) {
        return None;
    }
    // Falling numbers say which end is the top. Otherwise it is the end that the first disk leaves.
    let has_top_first = !is_falling && items.len() > 1 && after.contents.items == items[1..];
    let disks = bottom_first(&whole.contents, has_top_first);
    Some(Tower { list: whole.contents.id, entry: whole.entry, first_loss: after.entry, disks, has_top_first })
}

fn bottom_first(list: &Contents, has_top_first: bool) -> Vec<&Logged> {
    if has_top_first { list.items.iter().rev().collect() } else { list.items.iter().collect() }
}

fn empty_lists(history: &History, tower: &Tower) -> Vec<usize> {
    let mut empty = Vec::new();
    for (&id, versions) in &history.heap.versions {
        let is_empty =
            |list: &Contents| list.kind == DataKind::List && list.is_known() && list.items.is_empty();
        if versions[0].entry < tower.first_loss
            && history.heap.contents(id, tower.entry).is_some_and(is_empty)
        {
            empty.push(id);
        }
    }
    empty.sort_by_key(|id| id.abs_diff(tower.list));
    empty.truncate(MAX_EMPTY_LISTS_TRIED);
    empty
}

/// `None` if the lists do anything but pass the disks between them, one at a time, before the tower is rebuilt.
fn follow(history: &History, tower: &Tower, mut lists: [usize; 3]) -> Option<Piles> {
    lists.sort_unstable();
    let held_at = |entry: usize| {
        lists.map(|id| {
            history
                .heap
                .contents(id, entry)
                .map(|list| bottom_first(list, tower.has_top_first))
                .unwrap_or_default()
        })
    };
    let versions = lists.iter().flat_map(|id| &history.heap.versions[id]);
    let changes: BTreeSet<usize> =
        versions.map(|version| version.entry).filter(|&at| at > tower.entry).collect();
    let mut settled = held_at(tower.entry);
    let (mut moves, mut ends_underneath) = (Vec::new(), false);
    for entry in changes {
        let now = held_at(entry);
        let count: usize = now.iter().map(Vec::len).sum();
        let is_in_the_air = count.abs_diff(tower.disks.len()) == 1;
        if is_in_the_air || now == settled {
            continue;
        }
        let Some((stated, is_underneath)) = one_move(&settled, &now, &tower.disks) else {
            // A program may do as it likes with a tower that it has finished.
            let is_finished =
                settled.iter().zip(lists).any(|(pile, id)| id != tower.list && *pile == tower.disks);
            if is_finished { break } else { return None }
        };
        moves.push((entry, stated));
        settled = now;
        ends_underneath = is_underneath;
        if is_underneath {
            break;
        }
    }
    let (names, are_kept_together) = names(history, lists, moves.first()?.0);
    Some(Piles { lists, names, are_kept_together, disks: tower.disks.len() as u8, moves, ends_underneath })
}

/// The move that makes the difference, and whether its disk landed under others.
fn one_move(
    before: &[Vec<&Logged>; 3],
    after: &[Vec<&Logged>; 3],
    disks: &[&Logged],
) -> Option<(StatedMove, bool)> {
    let grown_by = |change: isize| {
        Peg::ALL.into_iter().find(|peg| {
            before[peg.index()].len().checked_add_signed(change) == Some(after[peg.index()].len())
        })
    };
    let (from, to) = (grown_by(-1)?, grown_by(1)?);
    let third = Peg::third(from, to).index();
    let taken =
        extra_item(&before[from.index()], &after[from.index()]).filter(|_| before[third] == after[third])?;
    let height = extra_item(&after[to.index()], &before[to.index()])?;
    let from_bottom = disks.iter().position(|disk| *disk == after[to.index()][height])?;
    // Only a disk that was not the top one needs naming.
    let is_top = taken == after[from.index()].len() && before[from.index()][taken] == disks[from_bottom];
    let disk = (!is_top).then_some((disks.len() - from_bottom) as u8);
    Some((StatedMove { disk, from, to }, height < before[to.index()].len()))
}

/// Where `longer` has the one item that `shorter` lacks.
fn extra_item(longer: &[&Logged], shorter: &[&Logged]) -> Option<usize> {
    let index = longer.iter().zip(shorter).take_while(|(one, other)| one == other).count();
    (longer[index + 1..] == shorter[index..]).then_some(index)
}

/// What the program calls the lists, or else A, B and C; and whether one thing holds all three.
fn names(history: &History, lists: [usize; 3], entry: usize) -> (PegNames, bool) {
    let holders = lists.map(|list| holder(history, list, entry));
    let holder_ids = holders.map(|holder| holder.map(|(holder, _)| holder.id));
    let are_together = holder_ids[0].is_some() && holder_ids.iter().all(|id| *id == holder_ids[0]);
    let text = |logged: &Logged| history.value(logged, entry).to_string();
    let keys = holders.map(|holder| holder.and_then(|(holder, index)| holder.keys.get(index)).map(text));
    let labels =
        holders.map(|holder| holder?.0.items.iter().find(|item| matches!(item, Logged::Text(_))).map(text));
    let variables = lists.map(|list| variable_for(history, list));
    let holder_variables = holder_ids.map(|id| variable_for(history, id?));
    let indices = holders.map(|holder| Some(holder?.1.to_string()));
    for names in [keys, labels, variables, holder_variables, indices] {
        if let Ok(names) = PegNames::new(&names.into_iter().flatten().collect::<Vec<_>>()) {
            return (names, are_together);
        }
    }
    (PegNames::default(), are_together)
}

/// The data that holds a list, and the list's place in it.
fn holder(history: &History, list: usize, entry: usize) -> Option<(&Contents, usize)> {
    let mut all = history.heap.versions.keys().filter_map(|&id| history.heap.contents(id, entry));
    all.find_map(|holder| {
        Some((holder, holder.items.iter().position(|item| *item == Logged::Data { data: list })?))
    })
}

/// The first variable that was given this data. A parameter's name tells only a role.
fn variable_for(history: &History, id: usize) -> Option<String> {
    history.entries.iter().find_map(|entry| {
        let Entry::Set { variables, .. } = entry else { return None };
        let (name, _) = variables.iter().find(|(_, value)| *value == Logged::Data { data: id })?;
        Some(name.to_string())
    })
}
