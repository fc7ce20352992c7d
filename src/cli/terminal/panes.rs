//! Panes on a full screen, drawn by ratatui.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::border;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Paragraph};

use super::painter::Painter;
use crate::layout::screen::Pane;
use crate::layout::{self, Style as Role};
use crate::render::palette;

const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

pub fn draw(frame: &mut Frame, panes: Vec<Pane>, painter: Painter) {
    for Pane { title, left, top, width, height, lines } in panes {
        let [x, y, width, height] =
            [left, top, width, height].map(|size| u16::try_from(size).unwrap_or(u16::MAX));
        let mut paragraph =
            Paragraph::new(lines.into_iter().map(|text| line(text, painter)).collect::<Text>());
        if let Some(title) = title {
            let block =
                Block::bordered().border_set(if painter.page.ascii { ASCII_BORDER } else { border::PLAIN });
            paragraph =
                paragraph.block(block.border_style(style(Role::Faint, painter)).title(format!(" {title} ")));
        }
        frame.render_widget(paragraph, Rect::new(x, y, width, height).intersection(frame.area()));
    }
}

fn line(line: layout::Line, painter: Painter) -> Line<'static> {
    line.spelled(painter.page)
        .spans()
        .iter()
        .map(|span| Span::styled(span.text.clone(), style(span.style, painter)))
        .collect()
}

fn style(role: Role, painter: Painter) -> Style {
    if !painter.page.colour {
        return Style::new();
    }
    let weight = if palette::is_bold(role) { Modifier::BOLD } else { Modifier::empty() };
    Style::new()
        .add_modifier(weight)
        .fg(palette::colour(role).map_or(Color::Reset, |colour| Color::Indexed(colour.index)))
}
