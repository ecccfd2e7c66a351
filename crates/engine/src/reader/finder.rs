//! Finds the boards and games in lines of text, among titles, headers and remarks.

use std::collections::VecDeque;
use std::mem::take;

use super::Entry;
use super::cells::{is_numeric, words};
use super::document::Document;
use super::line::Line;
use super::run::{Row, Run};
use crate::{BoardError, Grid, Size};

/// The most lines that wait together: those of a title, or those of one list in brackets.
const MOST_WAITING: usize = 27;
const MARKS: [char; 2] = ['\u{feff}', '\u{200b}'];

#[derive(Default)]
pub(super) struct Finder {
    /// The size of the boards that name none, if it was given.
    size: Option<Size>,
    found: VecDeque<Entry>,
    lines: usize,
    offset: usize,
    after_return: bool,
    /// Whether there has been more than gaps, and whether there has been more than words.
    has_text: bool,
    has_boards: bool,
    document: Option<Document>,
    /// The lines of a list whose bracket is still open.
    list: Vec<(usize, String)>,
    /// Lines of words: a title if a grid follows them, and otherwise mistakes.
    titles: Vec<(usize, String)>,
    /// Whether the last line could be the header of a Markdown table.
    after_header: bool,
    run: Run,
}

impl Finder {
    /// Takes text that is cut after each CR and each LF. It asks for no line before it needs it.
    pub fn search<T: AsRef<str>, E>(
        mut lines: impl Iterator<Item = Result<T, E>>,
        size: Option<Size>,
    ) -> impl Iterator<Item = Result<Entry, E>> {
        let (mut finder, mut has_ended) = (Finder { size, run: Run::new(size), ..Finder::default() }, false);
        std::iter::from_fn(move || {
            while finder.found.is_empty() && !has_ended {
                let line = lines.next();
                has_ended = !matches!(line, Some(Ok(_)));
                match line {
                    Some(Ok(line)) => finder.push(line.as_ref()),
                    Some(Err(error)) => return Some(Err(error)),
                    None => finder.finish(),
                }
            }
            finder.found.pop_front().map(Ok)
        })
    }

    fn push(&mut self, whole: &str) {
        let line = whole.trim_start_matches(MARKS);
        let is_new = !(self.after_return && line == "\n");
        self.after_return = line.ends_with('\r');
        self.lines += usize::from(is_new);
        self.offset += whole.len();
        self.found.extend(
            self.document.take_if(|document| document.ends_before(line)).map(|it| it.read(self.size)),
        );
        if self.document.is_none()
            && let Some(document) =
                Document::opened_by(line, self.lines, self.offset - line.len(), !self.has_text)
        {
            self.close_list();
            self.begin_boards(true);
            self.document = Some(document);
        }
        if self.document.is_some() {
            self.found
                .extend(self.document.take_if(|document| document.add(line)).map(|it| it.read(self.size)));
        } else if is_new {
            self.add_to_list(line.trim_end_matches(['\r', '\n']));
        }
    }

    fn finish(&mut self) {
        self.found.extend(self.document.take().map(|it| it.read(self.size)));
        self.close_list();
        // A text of nothing but words is a mistake, however much they look like a header.
        let only_words = self.titles.first().filter(|_| !self.has_boards).cloned();
        if let Some((line, text)) = only_words {
            self.titles.remove(0);
            self.run.found.push((line, Err(not_a_board(&text))));
        }
        self.begin_boards(false);
    }

    /// Joins the lines of a list that was wrapped or indented. Any other line goes straight on.
    fn add_to_list(&mut self, line: &str) {
        let is_open = match line.rfind(['[', ']']) {
            Some(at) => line[at..].starts_with('['),
            None => !self.list.is_empty() && !line.trim().is_empty(),
        };
        if line.trim().is_empty() || line.trim_start().starts_with('[') {
            self.close_list();
        }
        self.list.push((self.lines, line.into()));
        if !is_open || self.list.len() == MOST_WAITING {
            self.close_list();
        }
    }

    fn close_list(&mut self) {
        let list = take(&mut self.list);
        let Some(&(first, _)) = list.first() else { return };
        let worded = || list.iter().filter(|(_, line)| list.len() > 1 && !words(line).is_empty());
        let text = Vec::from_iter(list.iter().map(|(_, line)| line.as_str())).join(" ");
        self.read_line(
            &text,
            worded().next().map_or(first, |&(line, _)| line),
            worded().count() == self.size.unwrap_or_default().columns(),
        );
    }

    fn read_line(&mut self, text: &str, line: usize, is_stacked: bool) {
        // Markdown's shortest rule, `|-|-|-|-|`, is a row of empty cells anywhere else.
        let is_rule =
            take(&mut self.after_header) && text.contains('-') && text.chars().all(|c| "|- ".contains(c));
        let (text, named) = match Size::prefix(text) {
            Some((size, rest)) => (rest, Some(size)),
            None => (text, None),
        };
        if named.is_some() {
            self.begin_boards(true);
        }
        let kind = match named {
            _ if is_rule => Line::Rule,
            Some(Err(error)) => Line::Boards(vec![Err(error)]),
            Some(Ok(size)) => {
                self.run.name(size);
                // Only a board can follow a size, so the words that do are a faulty code.
                match Line::read(text, Some(size)) {
                    Line::Text => Line::Boards(vec![Grid::from_code(text.trim(), size)]),
                    kind => kind,
                }
            }
            None => Line::read(text, self.run.asked()),
        };
        self.has_text |= !matches!(kind, Line::Gap);
        match kind {
            Line::Punctuation => {}
            Line::Gap => self.run.gap(),
            Line::Rule => self.run.rule(),
            Line::Text => {
                self.after_header = text.contains('|');
                self.run.interrupt();
                self.add_title(text, line);
            }
            Line::Rows(rows) => {
                for row in rows.into_iter().map(|cells| Row::new(cells, line, is_stacked)) {
                    if !row.is_blank() {
                        self.titles.clear();
                        self.has_boards = true;
                    }
                    self.run.push(row);
                }
                self.after_header = text.contains('|') && !self.run.has_tiles() && !self.run.has_begun();
            }
            Line::Boards(boards) => {
                self.begin_boards(false);
                self.run.found.extend(boards.into_iter().map(|board| (line, board)));
            }
        }
        self.collect();
    }

    fn add_title(&mut self, text: &str, line: usize) {
        if self.titles.len() == MOST_WAITING {
            let (line, text) = self.titles.remove(0);
            self.run.found.push((line, Err(not_a_board(&text))));
        }
        self.titles.push((line, text.into()));
        let is_cell = |(_, text): &&(usize, String)| matches!(words(text)[..], [word] if is_numeric(word));
        let cells = self.size.unwrap_or_default().cells();
        if self.titles.iter().rev().take_while(is_cell).count() == cells {
            let column = self.titles.split_off(self.titles.len() - cells);
            let cells = Vec::from_iter(column.iter().flat_map(|(_, text)| words(text)));
            (self.titles, self.has_boards) = (Vec::new(), true);
            self.run.found.push((column[0].0, Grid::read(&cells.join(" "), self.size)));
        }
    }

    /// Ends whatever came before a line that is not a grid's. In a list of such lines, words are more
    /// likely a mistake than a title, unless they are a label or the list's header.
    fn begin_boards(&mut self, has_title: bool) {
        self.run.end();
        for (line, text) in take(&mut self.titles) {
            let is_name = |word: &str| {
                ["board", "code", "position"].contains(&word.to_lowercase().trim_end_matches('s'))
            };
            let is_header =
                !self.has_boards && (text.contains([',', ';', '\t', '|']) || is_name(text.trim()));
            if !(has_title || is_header || text.contains(':')) {
                self.run.found.push((line, Err(not_a_board(&text))));
            }
        }
        (self.has_text, self.has_boards) = (true, true);
        self.collect();
    }

    fn collect(&mut self) {
        let boards = self.run.found.drain(..);
        self.found.extend(boards.map(|(line, board)| (line, board.map(Into::into).map_err(Into::into))));
    }
}

fn not_a_board(text: &str) -> BoardError {
    BoardError::NotABoard { text: text.trim().chars().take(40).collect() }
}
