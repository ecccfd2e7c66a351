//! A bot that is a server with the move API.

use std::error::Error;
use std::time::Duration;

use anyhow::Result;
use http_body_util::{BodyExt, Empty, LengthLimitError, Limited};
use hyper::body::Bytes;
use hyper::client::conn::http1::{self, SendRequest};
use hyper::{Request, StatusCode, Uri, header};
use hyper_util::rt::TokioIo;
use tilemax_engine::catalogue::Words;
use tilemax_engine::{Grid, say, words};
use tokio::net::TcpStream;
use tokio::runtime::{Builder, Runtime};
use tokio::time::timeout;

use super::{Channel, MAX_ANSWER_BYTES, quoted, seconds};

type Connection = SendRequest<Empty<Bytes>>;
type Failure = Box<dyn Error + Send + Sync>;

#[derive(Clone, Debug, PartialEq)]
pub struct Url {
    /// With its port.
    host: String,
    /// What is asked for, up to the board's code.
    target: String,
}

impl Url {
    /// The address of a server, or of its `/move`.
    pub fn parse(text: &str) -> Option<Url> {
        let uri: Uri = text.trim().parse().ok()?;
        let name = uri.host().filter(|name| !name.is_empty())?;
        let port: u16 = match uri.authority()?.as_str().strip_prefix(name)? {
            "" => 80,
            port => port.strip_prefix(':')?.parse().ok()?,
        };
        let path = uri.path().trim_end_matches('/');
        let folder = path.strip_suffix("/move").unwrap_or(path);
        let parameters = uri.query().unwrap_or_default().split('&');
        let others = parameters.filter(|part| !part.is_empty() && !part.starts_with("board="));
        let query: String = others.flat_map(|part| [part, "&"]).collect();
        Some(Url { host: format!("{name}:{port}"), target: format!("{folder}/move?{query}board=") })
    }

    async fn connect(&self) -> Result<Connection, Failure> {
        let stream = TcpStream::connect(&self.host).await?;
        stream.set_nodelay(true)?;
        let (connection, traffic) =
            http1::Builder::new().title_case_headers(true).handshake(TokioIo::new(stream)).await?;
        tokio::spawn(traffic);
        Ok(connection)
    }

    async fn get(&self, board: &Grid, connection: &mut Connection) -> Result<(StatusCode, Bytes), Failure> {
        let request = Request::get(self.target.clone() + &board.code()).header(header::HOST, &self.host);
        connection.ready().await?;
        let (head, body) = connection.send_request(request.body(Empty::new())?).await?.into_parts();
        Ok((head.status, Limited::new(body, MAX_ANSWER_BYTES).collect().await?.to_bytes()))
    }
}

pub struct Remote {
    url: Url,
    connection: Option<Connection>,
    runtime: Runtime,
}

impl Remote {
    pub fn new(url: Url) -> Result<Remote> {
        Ok(Remote { url, connection: None, runtime: Builder::new_current_thread().enable_all().build()? })
    }
}

impl Channel for Remote {
    fn ask(&mut self, board: &Grid, limit: Duration) -> Result<Vec<u8>, Words> {
        let Remote { url, connection, runtime } = self;
        let exchange = async {
            // A server may close a connection between any two requests, so only a new one's failure counts.
            if let Some(kept) = connection
                && let Ok(reply) = url.get(board, kept).await
            {
                return Ok(reply);
            }
            url.get(board, connection.insert(url.connect().await?)).await
        };
        match runtime.block_on(async { timeout(limit, exchange).await }) {
            Ok(Ok((StatusCode::OK, body))) => Ok(body.into()),
            Ok(Ok((status, body))) => Err(words!(server_refused(status.as_u16(), quoted(&body)))),
            Ok(Err(error)) if error.is::<LengthLimitError>() => {
                Err(words!(answer_too_long(MAX_ANSWER_BYTES)))
            }
            Ok(Err(error)) => Err(words!(cannot_ask(url.host, &*error as &(dyn Error + 'static)))),
            Err(_) => Err(Words::new(|language| say!(language, server_silent(seconds(limit, language))))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_be_a_server_or_any_request_for_a_move() {
        let parsed = |text: &str| Url::parse(text).map(|url| url.host + &url.target);
        for end in ["", "/", "/move", "/move/", "/move?board=", "/move?board=0000100001000000"] {
            assert_eq!(parsed(&format!("http://localhost:8080{end}")).unwrap(), "localhost:8080/move?board=");
        }
        let nested = Url::parse("http://[::1]/bots/7?depth=3").unwrap();
        assert_eq!((&*nested.host, &*nested.target), ("[::1]:80", "/bots/7/move?depth=3&board="));
        for text in
            ["http://", "http://:80", "http://localhost:99999", "http://me:secret@localhost", "http:x"]
        {
            assert_eq!(Url::parse(text), None, "{text}");
        }
    }
}
