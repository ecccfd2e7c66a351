//! Building responses.

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::header::{self, HeaderValue};
use hyper::{Response, StatusCode};
use tilemax_engine::catalogue::{Say, Words};
use tilemax_engine::{Language, words};

pub type Reply = Response<Full<Bytes>>;

pub fn reply(status: StatusCode, media_type: &'static str, body: impl Into<Bytes>) -> Reply {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    response.headers_mut().extend([
        (header::CONTENT_TYPE, HeaderValue::from_static(media_type)),
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    ]);
    response
}

/// Why a request was not served.
pub struct Refusal(pub StatusCode, pub Words);

impl Refusal {
    pub fn reply(self, language: Language) -> Reply {
        reply(self.0, "text/plain; charset=utf-8", self.1.say(language) + "\n")
    }
}

pub fn method_not_allowed(allowed: &'static str, language: Language) -> Reply {
    let mut response = Refusal(StatusCode::METHOD_NOT_ALLOWED, words!(use_method(allowed))).reply(language);
    response.headers_mut().insert(header::ALLOW, HeaderValue::from_static(allowed));
    response
}
