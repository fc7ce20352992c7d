//! The pegs, drawn.

use maud::{Markup, html};

use super::{INK, ink};
use crate::layout::{Line, Page, Style};
use crate::puzzle::Peg;
use crate::view::pegs::PegsView;

pub const HEIGHT: f32 = 260.0;
const FLOOR: f32 = 190.0;
const TALLEST_TOWER: f32 = 170.0;
const THICKEST_DISK: f32 = 30.0;
const NARROWEST_DISK: f32 = 30.0;
/// A thinner disk has no room for its number.
const THINNEST_NUMBERED: f32 = 14.0;
const LONGEST_NAME: usize = 11;
const WOOD: &str = "#c4c4c4";

/// With its corner at the origin.
pub fn pegs(pegs: &PegsView, width: f32, page: Page) -> Markup {
    let column = width / 3.0;
    let page = page.with_width(LONGEST_NAME);
    html! {
        g text-anchor="middle" fill=(INK) {
            rect y=(FLOOR) width=(width) height="5" rx="2" fill=(WOOD) {}
            @for peg in Peg::ALL {
                @let centre = column * (peg.index() as f32 + 0.5);
                rect x=(centre - 3.0) y="8" width="6" height=(FLOOR - 6.0) rx="3" fill=(WOOD) {}
                (pile(pegs, peg, centre, column))
                text x=(centre) y=(FLOOR + 32.0) font-weight="bold" { (Line::from(&pegs.names[peg]).clipped(page).text()) }
                @if let Some(roles) = &pegs.roles {
                    text x=(centre) y=(FLOOR + 58.0) fill=(ink(Style::Faint, INK)) { (Line::from(&roles[peg.index()]).clipped(page).text()) }
                }
            }
        }
    }
}

fn pile(pegs: &PegsView, peg: Peg, centre: f32, column: f32) -> Markup {
    let disks = f32::from(pegs.position.disks());
    let thickness = (TALLEST_TOWER / disks).min(THICKEST_DISK);
    html! {
        @for (height, disk) in (1u8..).zip(pegs.position.disks_on(peg)) {
            @let width = NARROWEST_DISK + (0.94 * column - NARROWEST_DISK) * f32::from(disk) / disks;
            @let top = FLOOR - f32::from(height) * thickness;
            @let stands_out = pegs.marked.as_ref().is_none_or(|marked| marked.contains(&disk));
            @let colour = ink(if stands_out { Style::Disk(disk) } else { Style::Faint }, INK);
            rect x=(centre - width / 2.0) y=(top) width=(width) height=(thickness * 0.93) rx=(thickness / 3.0) fill=(colour) {}
            @if thickness >= THINNEST_NUMBERED {
                text x=(centre) y=(top + thickness * 0.72) font-size=(thickness * 0.7) fill="#fff" { (disk) }
            }
        }
    }
}
