//! Results as a file that a spreadsheet opens correctly.

use weighroom_protocol::{Ending, ResultRow, Results};

/// Without this, Excel reads UTF-8 as the machine's old code page.
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// A row for each player.
pub fn write(results: &Results) -> csv::Result<Vec<u8>> {
    let mut file = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(BYTE_ORDER_MARK.to_vec());
    let columns = COLUMNS.iter().map(|(heading, _)| (*heading).to_owned());
    file.write_record(columns.chain((1..=results.rounds.len()).map(|round| format!("round_{round}"))))?;
    for row in &results.rows {
        let rounds = row.rounds.iter().map(|round| ending(round.result).to_owned());
        file.write_record(COLUMNS.iter().map(|(_, cell)| cell(row)).chain(rounds))?;
    }
    file.into_inner().map_err(|error| error.into_error().into())
}

type Column = (&'static str, fn(&ResultRow) -> String);

const COLUMNS: &[Column] = &[
    ("rank", |row| row.rank.map(|rank| rank.to_string()).unwrap_or_default()),
    ("name", |row| as_text(&row.name)),
    ("score", |row| row.score.to_string()),
    ("time", |row| row.time_ms.map(hours_minutes_seconds).unwrap_or_default()),
    ("wrong_guesses", |row| row.wrong_guesses.to_string()),
    ("proved", |row| row.proved.to_string()),
    ("lucky", |row| row.lucky.to_string()),
];

fn ending(ending: Option<Ending>) -> &'static str {
    match ending {
        Some(Ending::Proved) => "proved",
        Some(Ending::Lucky) => "lucky",
        Some(Ending::Lost) => "lost",
        None => "",
    }
}

/// With hours, since a spreadsheet would take 4:05 for four hours and five minutes.
fn hours_minutes_seconds(ms: u64) -> String {
    let seconds = ms / 1000;
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// Puts an apostrophe before whatever could start a formula. That includes after a semicolon,
/// which starts a new cell in much of Europe.
fn as_text(text: &str) -> String {
    let guard = |cell: &str| {
        let start = cell.trim_start_matches([' ', '"']);
        let formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{cell}", if formula { "'" } else { "" })
    };
    text.split(';').map(guard).collect::<Vec<_>>().join(";")
}
