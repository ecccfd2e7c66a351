//! An HTTP server for the web app and the move API.

mod assets;
mod move_api;
mod printer;
mod reply;
mod searchers;
pub mod site;

use std::convert::Infallible;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use hyper::body::{Body, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use assets::Assets;
use printer::Printer;
use reply::{Refusal, Reply, method_not_allowed};
pub use searchers::Searchers;
use site::SiteFile;
use tilemax_engine::{Language, words};

/// Further clients wait in the system's queue for one of these to close.
const MAX_CONNECTIONS: usize = 512;
const MAX_HEAD_BYTES: usize = 32 * 1024;
/// No request needs a body; a small one is ignored.
const MAX_BODY_BYTES: u64 = 1024;
/// How long a client may take over a request's head, or stay idle between requests.
const HEAD_TIME: Duration = Duration::from_secs(10);
/// A connection is asked to close after this long and cut after as long again, so none is held for ever.
const CONNECTION_TIME: Duration = Duration::from_secs(300);

struct Server {
    assets: Assets,
    searchers: Searchers,
    printer: Printer,
    language: Language,
}

/// Serves until the process ends.
pub fn run(
    listener: std::net::TcpListener,
    site: Vec<SiteFile>,
    searchers: Searchers,
    language: Language,
) -> io::Result<()> {
    let server = Arc::new(Server { assets: Assets::new(site), searchers, printer: Printer::new(), language });
    listener.set_nonblocking(true)?;
    // Searches have their own threads, and one is plenty for the rest.
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::from_std(listener)?;
        let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
        loop {
            let place = places.clone().acquire_owned().await;
            match listener.accept().await {
                Ok((stream, _)) => {
                    let server = server.clone();
                    tokio::spawn(async move {
                        server.converse(stream).await;
                        drop(place);
                    });
                }
                // Out of file descriptors, or a client that left at once: both pass.
                Err(_) => sleep(Duration::from_millis(50)).await,
            }
        }
    })
}

impl Server {
    /// A connection's errors are its client's business, so none is reported.
    async fn converse(&self, stream: TcpStream) {
        stream.set_nodelay(true).ok();
        let service = service_fn(|request| async { Ok::<_, Infallible>(self.answer(request).await) });
        let mut connection = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(HEAD_TIME)
                .max_header_size(MAX_HEAD_BYTES)
                .title_case_headers(true)
                .half_close(true)
                .serve_connection(TokioIo::new(stream), service)
        );
        if timeout(CONNECTION_TIME, connection.as_mut()).await.is_err() {
            connection.as_mut().graceful_shutdown();
            timeout(CONNECTION_TIME, connection).await.ok();
        }
    }

    async fn answer(&self, request: Request<Incoming>) -> Reply {
        if request.body().size_hint().upper().is_none_or(|bytes| bytes > MAX_BODY_BYTES) {
            return Refusal(StatusCode::PAYLOAD_TOO_LARGE, words!(no_body_wanted)).reply(self.language);
        }
        let (method, uri) = (request.method(), request.uri());
        if let Some(reply) = move_api::answer(self, method, uri).await {
            return reply;
        }
        match self.assets.get(uri.path(), request.headers()) {
            Some(reply) if [Method::GET, Method::HEAD].contains(method) => reply,
            Some(_) => method_not_allowed("GET, HEAD", self.language),
            None => Refusal(StatusCode::NOT_FOUND, words!(no_such_page)).reply(self.language),
        }
    }
}
