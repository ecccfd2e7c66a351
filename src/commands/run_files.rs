//! The files of a long run, `train` or `tune`: its result, and a checkpoint beside that.

use std::path::{Path, PathBuf};

use anyhow::Result;
use tilemax_engine::words;

use crate::error::bad_input;
use crate::options::read_up_to;

pub struct RunFiles {
    pub output: PathBuf,
    pub checkpoint: PathBuf,
    /// Whether the checkpoint is the one that the run was resumed from.
    pub is_resumed: bool,
    force: bool,
}

impl RunFiles {
    /// Without `output`, the result goes where a resumed checkpoint was made for, or else to `default`.
    pub fn new(output: Option<&Path>, resume: Option<&Path>, default: &str, force: bool) -> RunFiles {
        let made_for = resume.filter(|path| path.extension() == Some("checkpoint".as_ref()));
        let output = output.map(Into::into).or(made_for.map(|path| path.with_extension("")));
        let output = output.unwrap_or(default.into());
        let checkpoint = beside(&output, "checkpoint");
        let resumed = resume.and_then(|path| path.canonicalize().ok());
        let is_resumed = resumed.is_some() && resumed == checkpoint.canonicalize().ok();
        RunFiles { output, checkpoint, is_resumed, force }
    }

    /// Whether the file was written by the run that is being resumed, whose files begin so.
    pub fn is_own(&self, path: &Path, beginning: &str) -> bool {
        self.is_resumed
            && read_up_to(path, beginning.len()).is_ok_and(|file| file.starts_with(beginning.as_bytes()))
    }

    /// Refuses, before any work is done, to replace a file without `--force`.
    pub fn ensure_free(&self, path: &Path) -> Result<()> {
        if self.force || !path.exists() || self.is_resumed && path == self.checkpoint {
            return Ok(());
        }
        Err(bad_input(if path == self.checkpoint {
            words!(checkpoint_exists(path))
        } else {
            words!(output_exists(path))
        }))
    }
}

/// `path` with one more extension.
pub fn beside(path: &Path, extension: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{extension}"));
    name.into()
}
