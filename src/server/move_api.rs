//! The move API of macroxue/2048-ai, which other people's pages and scripts already speak.

use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{Method, StatusCode, Uri};
use tilemax_engine::catalogue::Words;
use tilemax_engine::{BoardError, Direction, Grid, Hint, Standing, say, words};

use super::Server;
use super::reply::{Refusal, Reply, method_not_allowed, reply};
use crate::hint_text;

/// The reply, if the request is for this API.
pub(super) async fn answer(server: &Server, method: &Method, uri: &Uri) -> Option<Reply> {
    let (query, language) = (Query(uri.query().unwrap_or_default()), server.language);
    let refuse = |refusal: Refusal| refusal.reply(language);
    let mut reply = match (uri.path(), method.as_str()) {
        ("/move", "GET") => best_move(server, query).await.unwrap_or_else(refuse),
        ("/analyze", "POST") => judge_move(server, query).await.unwrap_or_else(refuse),
        ("/solve", "GET") => hint(server, query).await.unwrap_or_else(refuse),
        ("/move" | "/analyze" | "/solve", "OPTIONS") => preflight(),
        ("/move" | "/solve", _) => method_not_allowed("GET", language),
        ("/analyze", _) => method_not_allowed("POST", language),
        _ => return None,
    };
    // Clients are pages of other origins, and must be able to read a refusal too.
    reply.headers_mut().extend([
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*")),
        (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
    ]);
    Some(reply)
}

/// One letter and no newline, as clients compare the whole body. `g` is for game over.
async fn best_move(server: &Server, query: Query<'_>) -> Result<Reply, Refusal> {
    let best = server.searchers.advice(query.board()?).await?.best();
    Ok(reply(StatusCode::OK, "text/plain", best.map_or('g', Direction::letter).to_string()))
}

/// This route is tilemax's own, as the others have no room for a chance or a reason.
async fn hint(server: &Server, query: Query<'_>) -> Result<Reply, Refusal> {
    let board = query.board()?;
    let hint = Hint::new(&board, server.searchers.advice(board).await?);
    Ok(reply(StatusCode::OK, "application/json", hint.fields(server.language).to_string()))
}

/// The verdict goes to the terminal, and the client gets an empty body.
async fn judge_move(server: &Server, query: Query<'_>) -> Result<Reply, Refusal> {
    let (board, played) = (query.board()?, query.direction()?);
    let advice = server.searchers.advice(board).await?;
    let (values, language) = (advice.values, server.language);
    let value = values.get(played).ok_or_else(|| bad_request(words!(not_legal_here(played))))?;
    let verdict = match values.iter().find(|&(direction, _)| Some(direction) == values.best()) {
        Some((best, best_value)) if advice.standing(played) != Some(Standing::Best) => {
            say!(language, is_better(best, language.decimal(best_value, 6)))
        }
        _ => say!(language, the_best_move).into(),
    };
    let [chance, reason] = hint_text::of_move(&Hint::new(&board, advice), played, language);
    let (played, value) = (language.direction(played), language.decimal(value, 6));
    server.printer.print(
        format!("{}: {played} ({value}), {verdict} [{chance}] {reason}", board.code()).trim_end().into(),
    );
    Ok(reply(StatusCode::OK, "text/plain", ""))
}

/// Browsers ask first when a public page calls a server on this machine.
fn preflight() -> Reply {
    let mut reply = reply(StatusCode::NO_CONTENT, "text/plain", "");
    reply.headers_mut().extend([
        (header::ACCESS_CONTROL_ALLOW_METHODS, HeaderValue::from_static("GET, POST")),
        (HeaderName::from_static("access-control-allow-private-network"), HeaderValue::from_static("true")),
    ]);
    reply
}

#[derive(Clone, Copy)]
struct Query<'a>(&'a str);

impl Query<'_> {
    fn board(self) -> Result<Grid, Refusal> {
        let board = form_urlencoded::parse(self.0.as_bytes()).find(|(name, _)| name == "board");
        let (_, code) = board.ok_or_else(|| bad_request(words!(give_the_board)))?;
        code.parse().map_err(|error: BoardError| bad_request(Words::new(|language| error.describe(language))))
    }

    /// The protocol lets the move's parameter have any name.
    fn direction(self) -> Result<Direction, Refusal> {
        let named = |letter: &str| Direction::ALL.into_iter().find(|to| letter.chars().eq([to.letter()]));
        let direction = form_urlencoded::parse(self.0.as_bytes()).find_map(|(_, value)| named(&value));
        direction.ok_or_else(|| bad_request(words!(give_the_move)))
    }
}

fn bad_request(reason: Words) -> Refusal {
    Refusal(StatusCode::BAD_REQUEST, reason)
}
