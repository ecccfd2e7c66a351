//! Serves the site's files, compressed and with the right caching.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Read;

use flate2::Compression;
use flate2::read::GzEncoder;
use fly_accept_encoding::{Encoding, encodings_iter};
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use hyper::StatusCode;
use hyper::body::Bytes;
use hyper::header::{self, HeaderMap, HeaderValue};

use super::reply::{Reply, reply};
use super::site::SiteFile;

pub struct Assets(HashMap<String, Asset>);

struct Asset {
    plain: Bytes,
    gzipped: Option<Bytes>,
    media_type: &'static str,
    caching: &'static str,
    etag: ETag,
}

impl Assets {
    pub fn new(files: Vec<SiteFile>) -> Assets {
        Assets(files.into_iter().map(|file| (format!("/{}", file.path), Asset::new(file))).collect())
    }

    pub fn get(&self, path: &str, request: &HeaderMap) -> Option<Reply> {
        Some(self.0.get(if path == "/" { "/index.html" } else { path })?.reply(request))
    }
}

impl Asset {
    fn new(SiteFile { path, bytes }: SiteFile) -> Asset {
        let (media_type, compressible) = match path.rsplit('.').next() {
            Some("html") => ("text/html; charset=utf-8", true),
            Some("js") => ("text/javascript; charset=utf-8", true),
            Some("css") => ("text/css; charset=utf-8", true),
            Some("wasm") => ("application/wasm", true),
            Some("svg") => ("image/svg+xml", true),
            Some("webmanifest") => ("application/manifest+json", true),
            Some("json") => ("application/json", false),
            Some("png") => ("image/png", false),
            _ => ("application/octet-stream", false),
        };
        // Only the names under assets/ change with their content.
        let caching = if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
        // Weak, as it stands for the compressed form too.
        let etag = format!("W/\"{:x}-{:08x}\"", bytes.len(), crc32fast::hash(&bytes))
            .parse()
            .expect("hex digits make a header");
        let gzipped = compressible.then(|| gzip(&bytes));
        let plain = match bytes {
            Cow::Borrowed(bytes) => Bytes::from_static(bytes),
            Cow::Owned(bytes) => Bytes::from(bytes),
        };
        Asset { plain, gzipped, media_type, caching, etag }
    }

    fn reply(&self, request: &HeaderMap) -> Reply {
        let unchanged =
            request.typed_get().is_some_and(|held: IfNoneMatch| !held.precondition_passes(&self.etag));
        let accepts_gzip = encodings_iter(request)
            .any(|choice| matches!(choice, Ok((Some(Encoding::Gzip), weight)) if weight > 0.0));
        let mut response = match &self.gzipped {
            _ if unchanged => reply(StatusCode::NOT_MODIFIED, self.media_type, Bytes::new()),
            Some(gzipped) if accepts_gzip => {
                let mut response = reply(StatusCode::OK, self.media_type, gzipped.clone());
                response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
                response
            }
            _ => reply(StatusCode::OK, self.media_type, self.plain.clone()),
        };
        response.headers_mut().extend([
            (header::CACHE_CONTROL, HeaderValue::from_static(self.caching)),
            (header::VARY, HeaderValue::from_static("Accept-Encoding")),
        ]);
        response.headers_mut().typed_insert(self.etag.clone());
        response
    }
}

fn gzip(bytes: &[u8]) -> Bytes {
    let mut gzipped = Vec::new();
    GzEncoder::new(bytes, Compression::best()).read_to_end(&mut gzipped).expect("memory cannot fail to read");
    gzipped.into()
}
