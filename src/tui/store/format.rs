//! The JSON object that opens every stored file, and says what it is.

use anyhow::{Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A kind of file, in the version that this program reads and writes.
pub struct Format {
    pub name: &'static str,
    pub version: u64,
}

/// A file that a later tilemax wrote.
#[derive(Debug, thiserror::Error)]
#[error("the file is from a newer tilemax")]
pub struct Newer;

#[derive(Serialize, Deserialize)]
struct Labelled<T> {
    format: String,
    version: u64,
    #[serde(flatten)]
    content: T,
}

impl Format {
    pub fn write(&self, content: impl Serialize) -> String {
        let labelled = Labelled { format: self.name.into(), version: self.version, content };
        serde_json::to_string(&labelled).expect("strings and numbers always serialise") + "\n"
    }

    pub fn read<T: DeserializeOwned>(&self, json: &str) -> Result<T> {
        let Labelled { format, version, content } = serde_json::from_str(json)?;
        ensure!(format == self.name, "the file is not a {}", self.name);
        ensure!(version <= self.version, Newer);
        Ok(serde_json::from_value(content)?)
    }
}
