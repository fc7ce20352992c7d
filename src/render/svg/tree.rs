//! The call tree and, under it, what went wrong.

use maud::html;

use super::{CHARACTER, FONT, INK, MARGIN, characters_in, height_of, ink, picture, text};
use crate::layout::tree::Node;
use crate::layout::{Line, Page, Style, markdown};
use crate::view::fault::FaultView;

const ROW: f32 = 38.0;
const PADDING: f32 = 10.0;
const GAP: f32 = 44.0;
const LONGEST_LABEL: usize = 48;

pub fn tree(nodes: &[Node], title: &str, fault: Option<&FaultView>, page: Page) -> String {
    let label = |node: &Node| node.label.clone().clipped(page.with_width(LONGEST_LABEL));
    let width = |node: &Node| label(node).width() as f32 * CHARACTER + 2.0 * PADDING;
    let columns = nodes.iter().filter_map(|node| node.column).max().map_or(0, |last| last + 1);
    let column_width =
        |column| nodes.iter().filter(|node| node.column == column).map(width).fold(0.0, f32::max);
    let left = |column: Option<usize>| {
        MARGIN + (0..column.unwrap_or(columns)).map(|before| column_width(Some(before)) + GAP).sum::<f32>()
    };
    let middle = |node: &Node| MARGIN + ROW * (node.row + 1.7);
    let title = Line::from(title).spelled(page);
    let right = (left(None) + column_width(None)).max(MARGIN + title.width() as f32 * CHARACTER) + MARGIN;
    let bottom = nodes.iter().map(middle).fold(2.0 * ROW, f32::max) + ROW / 2.0 + MARGIN;
    let page = Page { colour: true, width: characters_in(right - 2.0 * MARGIN), ..page };
    let report = fault.map(|fault| report(fault, page)).unwrap_or_default();

    let edge = |node: &Node, parent: &Node| {
        let turn = left(parent.column) + column_width(parent.column);
        let (start, end, bend) = (middle(parent), middle(node), turn + GAP / 2.0);
        format!(
            "M{} {start}H{turn}C{bend} {start} {bend} {end} {} {end}H{}",
            left(parent.column) + width(parent),
            turn + GAP,
            left(node.column)
        )
    };
    let outline =
        |node: &Node| ink(node.label.spans().next().map_or(Style::Plain, |(_, style)| style), "#767676");
    let content = html! {
        text x=(MARGIN) y=(MARGIN + FONT) font-weight="bold" { (title.text()) }
        @for (node, parent) in nodes.iter().filter_map(|node| Some((node, &nodes[node.parent?]))) {
            path d=(edge(node, parent)) fill="none" stroke=(outline(node)) stroke-width="2" stroke-dasharray=[node.column.is_none().then_some("2 6")] {}
        }
        @for node in nodes {
            @if node.column.is_some() {
                rect x=(left(node.column)) y=(middle(node) - 16.0) width=(width(node)) height="32" rx="7" fill="#fff" stroke=(outline(node)) stroke-width="2" {}
            }
            text x=(left(node.column) + PADDING) y=(middle(node) + FONT * 0.35) xml:space="preserve" {
                @for (text, style) in label(node).spans() {
                    tspan fill=(ink(style, INK)) { (text) }
                }
            }
        }
        (text(&report, MARGIN, bottom - MARGIN / 2.0))
    };
    picture(&title.text(), right, bottom + height_of(&report), content)
}

fn report(fault: &FaultView, page: Page) -> Vec<Line> {
    let mut lines = Line::styled(&fault.title, Style::Bad).wrap(page);
    lines.extend(markdown::with_code_spans(&fault.cause, page).wrap(page));
    lines
}
