//! Pictures: the call tree, and the pegs.

use maud::{Markup, html};

use super::{palette, references};
use crate::layout::tree::Node;
use crate::layout::{Line, Page, Style};
use crate::puzzle::Peg;
use crate::view::pegs::PegsView;

const FONT: f32 = 20.0;
/// Monospaced fonts are about 0.6 as wide as they are tall.
const CHARACTER: f32 = 0.61 * FONT;
const ROW: f32 = 38.0;
const PADDING: f32 = 10.0;
const GAP: f32 = 44.0;
const MARGIN: f32 = 28.0;
const LONGEST_LABEL: usize = 48;
const FONTS: &str = "Menlo, Consolas, 'DejaVu Sans Mono', monospace";

fn ink(style: Style, otherwise: &'static str) -> &'static str {
    palette::colour(style).map_or(otherwise, |colour| colour.css)
}

pub fn tree(nodes: &[Node], title: &str, page: Page) -> String {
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
        |node: &Node| ink(node.label.spans().first().map_or(Style::Plain, |span| span.style), "#767676");
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (right) " " (bottom) } font-family=(FONTS) font-size=(FONT) {
            title { (title.text()) }
            rect width="100%" height="100%" fill="#fff" {}
            text x=(MARGIN) y=(MARGIN + FONT) font-weight="bold" { (title.text()) }
            @for (node, parent) in nodes.iter().filter_map(|node| Some((node, &nodes[node.parent?]))) {
                path d=(edge(node, parent)) fill="none" stroke=(outline(node)) stroke-width="2" stroke-dasharray=[node.column.is_none().then_some("2 6")] {}
            }
            @for node in nodes {
                @if node.column.is_some() {
                    rect x=(left(node.column)) y=(middle(node) - 16.0) width=(width(node)) height="32" rx="7" fill="#fff" stroke=(outline(node)) stroke-width="2" {}
                }
                text x=(left(node.column) + PADDING) y=(middle(node) + FONT * 0.35) xml:space="preserve" {
                    @for span in label(node).spans() {
                        tspan fill=(ink(span.style, "#1a1a1a")) { (span.text) }
                    }
                }
            }
        }
    };
    references::to_ascii(&picture.into_string()) + "\n"
}

/// For the page, which gives it its colours and size.
pub fn pegs(pegs: &PegsView) -> Markup {
    const COLUMN: usize = 200;
    const FLOOR: f32 = 190.0;
    let disks = f32::from(pegs.position.disks());
    let thickness = (170.0 / disks).min(30.0);
    let centre = |peg: Peg| (peg.index() * COLUMN + COLUMN / 2) as f32;
    html! {
        svg viewBox="0 0 600 260" text-anchor="middle" font-size="22" fill="currentColor" {
            rect y=(FLOOR) width="600" height="4" opacity="0.4" {}
            @for peg in Peg::ALL {
                rect x=(centre(peg) - 3.0) y="8" width="6" height=(FLOOR - 8.0) opacity="0.25" {}
                @for (height, disk) in (1u8..).zip(pegs.position.disks_on(peg)) {
                    @let (width, top) = (36.0 + 150.0 * f32::from(disk) / disks, FLOOR - f32::from(height) * thickness);
                    @let stands_out = pegs.marked.as_ref().is_none_or(|marked| marked.contains(&disk));
                    @let colour = ink(if stands_out { Style::Disk(disk) } else { Style::Faint }, "");
                    rect x=(centre(peg) - width / 2.0) y=(top) width=(width) height=(thickness * 0.93) rx=(thickness / 3.0) fill=(colour) {}
                    @if thickness > 10.0 {
                        text x=(centre(peg)) y=(top + thickness * 0.72) font-size=(thickness * 0.7) fill="#fff" { (disk) }
                    }
                }
                text.name x=(centre(peg)) y=(FLOOR + 32.0) font-weight="bold" { (Line::from(&pegs.names[peg]).text()) }
                @if let Some(roles) = &pegs.roles {
                    text x=(centre(peg)) y=(FLOOR + 60.0) { (roles[peg.index()]) }
                }
            }
        }
    }
}
