//! The one way that tilemax writes a file: whole or not at all, and over another only if asked.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;
use tilemax_engine::words;

/// What becomes of a file that is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// It stays, and the write fails with [`io::ErrorKind::AlreadyExists`].
    Keep,
    Replace,
}

impl Existing {
    /// What a flag such as `--force` asks for.
    pub fn replace_if(force: bool) -> Existing {
        if force { Existing::Replace } else { Existing::Keep }
    }
}

/// Writes a file so that a kill or a full disk leaves the old one whole, and on Linux nothing beside it.
pub fn write_file(path: &Path, bytes: &[u8], existing: Existing) -> Result<()> {
    let write = || match fs::metadata(path) {
        Err(_) => commit(path, bytes),
        // A pipe or a device, such as /dev/stdout, holds nothing to lose and must stay what it is.
        Ok(found) if !found.is_file() => File::options().write(true).open(path)?.write_all(bytes),
        Ok(_) if existing == Existing::Keep => Err(io::ErrorKind::AlreadyExists.into()),
        // A link stays a link.
        Ok(_) => commit(&path.canonicalize()?, bytes),
    };
    write().with_context(|| words!(cannot_write(path)))
}

/// [`write_file`], for a file that is ours to replace.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    write_file(path, bytes, Existing::Replace)
}

fn commit(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_only_if_asked() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        write_file(&path, b"first", Existing::Keep).unwrap();
        let refusal = write_file(&path, b"second", Existing::Keep).unwrap_err();
        assert_eq!(refusal.downcast::<io::Error>().unwrap().kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&path).unwrap(), b"first");
        write_file(&path, b"third", Existing::Replace).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"third");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    #[cfg(unix)]
    fn a_link_leads_to_the_new_file() {
        let folder = tempfile::tempdir().unwrap();
        let [path, link] = ["file", "link"].map(|name| folder.path().join(name));
        write_file(&path, b"first", Existing::Keep).unwrap();
        std::os::unix::fs::symlink(&path, &link).unwrap();
        write_file(&link, b"second", Existing::Replace).unwrap();
        assert!(link.is_symlink() && fs::read(&path).unwrap() == b"second");
    }
}
