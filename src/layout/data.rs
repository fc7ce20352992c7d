//! A program's data, down the page.

use super::{Line, Page, Style};
use crate::view::data::{DataItem, DataView};
use crate::view::shapes::{NodeView, Picture};
use crate::words::data as words;

/// In at most `height` lines. Each item gets its share, and a picture keeps its marked place in sight.
pub fn lines(data: &DataView, page: Page, height: usize) -> Vec<Line> {
    let mut changed = Vec::new();
    if !data.changed.is_empty() {
        changed.push(Line::styled(words::just_changed(&data.changes_in_brief), Style::Strong).clipped(page));
    }
    let (mut lines, room) = (Vec::new(), height.saturating_sub(changed.len()));
    for (index, item) in data.items.iter().enumerate() {
        let (left, later) = (room.saturating_sub(lines.len()), data.items.len() - index - 1);
        if left == 0 || (left == 1 && later > 0) {
            lines.extend(
                (left == 1).then(|| Line::styled(format!("… {}", words::more(later + 1)), Style::Faint)),
            );
            break;
        }
        let share = left - later.min(left / 3).max(later.min(1));
        lines.extend(item_lines(item, data.changed.contains(&item.name), page, share));
    }
    lines.extend(changed);
    lines
}

fn item_lines(item: &DataItem, has_changed: bool, page: Page, height: usize) -> Vec<Line> {
    let mut name = Line::styled(&item.name, if has_changed { Style::Strong } else { Style::Code });
    if item.holders > 1 {
        name =
            name.and(format!(" {}", words::shared(item.holders, item.may_have_more_holders)), Style::Faint);
    }
    let (mut lines, marked) = match &item.picture {
        None => return abridged(name.and(format!(" = {}", item.value), Style::Plain).wrap(page), 0, height),
        Some(Picture::Grid { rows, current }) => (grid(rows, *current), current.map(|(row, _)| row)),
        Some(Picture::Tree(nodes)) => (tree(nodes), nodes.iter().position(|node| node.is_current)),
        Some(Picture::Chain(nodes)) => (chain(nodes).wrap(page.with_width(page.width - 1)), None),
    };
    lines = abridged(lines, marked.unwrap_or(0), height.saturating_sub(1));
    let picture = lines.into_iter().map(|line| line.indented(1).clipped(page));
    [name.clipped(page)].into_iter().chain(picture).collect()
}

/// The lines round `kept`, with a mark where some are left out.
fn abridged(mut lines: Vec<Line>, kept: usize, height: usize) -> Vec<Line> {
    if lines.len() <= height {
        return lines;
    }
    let first = kept.saturating_sub(height / 2).min(lines.len() - height);
    let is_cut_below = first + height < lines.len();
    lines = lines.drain(first..first + height).collect();
    if height > 2 && first > 0 {
        lines[0] = Line::styled("…", Style::Faint);
    }
    if height > 1 && is_cut_below {
        lines[height - 1] = Line::styled("…", Style::Faint);
    }
    lines
}

/// The current one stands in brackets, so that nothing depends on colour.
fn cell(text: &str, is_current: bool) -> Line {
    if is_current { Line::styled(format!("[{text}]"), Style::Good) } else { text.into() }
}

fn grid(rows: &[Vec<String>], current: Option<(usize, usize)>) -> Vec<Line> {
    let width = rows.iter().flatten().map(|text| Line::from(text).width()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (row, cells) in rows.iter().enumerate() {
        let mut line = Line::default();
        for (column, text) in cells.iter().enumerate() {
            let is_current = current == Some((row, column));
            // A bracket takes the place of the space on its side.
            let start = (column + 1) * (width + 1) - Line::from(text).width() - usize::from(is_current);
            line = line.padded(start).join(cell(text, is_current));
        }
        lines.push(line);
    }
    lines
}

fn chain(nodes: &[NodeView]) -> Line {
    let mut line = Line::default();
    for node in nodes {
        line = line
            .and(if node.depth == 0 { "" } else { " → " }, Style::Faint)
            .join(cell(&node.label, node.is_current));
    }
    line
}

fn tree(nodes: &[NodeView]) -> Vec<Line> {
    let mut lines = Vec::new();
    for (index, node) in nodes.iter().enumerate() {
        let mut branches = String::new();
        for depth in 1..=node.depth {
            let next_as_shallow = nodes[index + 1..].iter().find(|later| later.depth <= depth);
            let goes_on = next_as_shallow.is_some_and(|later| later.depth == depth);
            branches += match (depth == node.depth, goes_on) {
                (true, true) => "├─",
                (true, false) => "└─",
                (false, true) => "│ ",
                (false, false) => "  ",
            };
        }
        let link = node.link.as_ref().map(|link| format!("{link} ")).unwrap_or_default();
        lines.push(Line::styled(branches + &link, Style::Faint).join(cell(&node.label, node.is_current)));
    }
    lines
}
