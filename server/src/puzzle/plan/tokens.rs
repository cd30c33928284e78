//! Cuts a line of a typed or pasted plan into its parts.

/// Commas, spaces, brackets and words like "and" only separate coins, and make no token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Number(&'a str),
    /// Joins the ends of a range, or is a list's bullet.
    Dash,
    /// Stands between the pans.
    Versus,
    /// Ends a label, or stands between the pans.
    Colon,
    /// A full stop or a lone closing bracket, which can end a label.
    Stop,
    /// Stands between a spreadsheet's cells.
    Tab,
    /// A word like "weighing", which begins a label.
    Label,
    /// "Left" or "right", as in a table's heading.
    Side,
    Unknown(&'a str),
}

pub fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = line.trim();
    let mut in_brackets = false;
    while let Some(first) = rest.chars().next() {
        let run = |same: fn(char) -> bool| rest.find(|next| !same(next)).unwrap_or(rest.len());
        let length = match first {
            '0'..='9' => run(|next| next.is_ascii_digit()),
            '.' => run(|next| next == '.'),
            _ if first.is_alphabetic() => run(char::is_alphabetic),
            _ => first.len_utf8(),
        };
        let (text, after) = rest.split_at(length);
        match first {
            '0'..='9' => tokens.push(Token::Number(text)),
            '(' => in_brackets = true,
            ')' if in_brackets => in_brackets = false,
            _ => tokens.extend(word_or_sign(text)),
        }
        rest = after;
    }
    tokens
}

fn word_or_sign(text: &str) -> Option<Token<'_>> {
    Some(match text.to_lowercase().as_str() {
        "\t" => Token::Tab,
        "-" | "\u{2010}" | "\u{2011}" | "–" | "—" | "−" | ".." | "..." | "…" | "to" => {
            Token::Dash
        }
        "|" | "/" | "v" | "vs" | "versus" | "against" => Token::Versus,
        ":" => Token::Colon,
        "." | ")" => Token::Stop,
        "weighing" | "row" | "step" | "w" | "#" => Token::Label,
        "left" | "right" => Token::Side,
        "," | ";" | "+" | "&" | "[" | "]" | "{" | "}" | "\"" | "*" | "•" => return None,
        "and" | "coin" | "coins" | "pan" | "weigh" => return None,
        // A byte order mark and a zero-width space, which pasting brings along unseen.
        "\u{feff}" | "\u{200b}" => return None,
        space if space.trim().is_empty() => return None,
        _ => Token::Unknown(text),
    })
}
