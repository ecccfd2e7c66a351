//! The files of the web app: the committed build, and the nets that this binary carries.

use std::borrow::Cow;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use include_dir::{Dir, DirEntry, include_dir};
use tilemax_engine::{Net, Size, SmallNet, words};
use tilemax_train::write_atomically;

static DIST: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/dist");

/// Tells the app which file is each net, and marks a folder as an export of ours.
const NET_MANIFEST: &str = "net.json";
const NET_PREFIX: &str = "assets/net-";

pub struct SiteFile {
    /// From the site's root, with no leading slash.
    pub path: String,
    pub bytes: Cow<'static, [u8]>,
}

/// The whole site. Each net is named by its content, so browsers keep it until there is a new one.
pub fn files() -> Vec<SiteFile> {
    let net = |bytes: &'static [u8]| {
        // A net's file ends with its checksum, which is its name.
        let name = u32::from_le_bytes(*bytes.last_chunk().expect("a net is not empty"));
        SiteFile { path: format!("{NET_PREFIX}{name:08x}.bin"), bytes: bytes.into() }
    };
    let mut files = vec![net(Net::embedded_bytes())];
    let mut manifest = serde_json::json!({ "version": 1, "file": files[0].path });
    for size in Size::ALL {
        let Some(file) = SmallNet::embedded_bytes(size).map(net) else { continue };
        manifest["sizes"][size.to_string()] = file.path.clone().into();
        files.push(file);
    }
    files.push(SiteFile { path: NET_MANIFEST.into(), bytes: manifest.to_string().into_bytes().into() });
    collect(&DIST, &mut files);
    files
}

fn collect(folder: &'static Dir<'static>, files: &mut Vec<SiteFile>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => collect(inner, files),
            DirEntry::File(file) => files.push(SiteFile {
                path: file.path().to_string_lossy().replace('\\', "/"),
                bytes: file.contents().into(),
            }),
        }
    }
}

/// Writes the site into `folder`. It replaces an earlier export, and never anyone else's files.
pub fn export(files: &[SiteFile], folder: &Path) -> Result<()> {
    let is_export = fs::read_to_string(folder.join(NET_MANIFEST)).is_ok_and(|text| text.contains(NET_PREFIX));
    // An export that was cut short may lack its manifest, but each file that it left is whole.
    let is_foreign = |file: &&SiteFile| {
        let path = folder.join(&file.path);
        path.exists() && !fs::read(path).is_ok_and(|bytes| bytes == *file.bytes)
    };
    if !is_export && let Some(taken) = files.iter().find(is_foreign) {
        let taken = folder.join(&taken.path);
        bail!(words!(not_an_export(taken)));
    }
    files.iter().try_for_each(|file| {
        let path = folder.join(&file.path);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.with_context(|| words!(cannot_write(path)))?;
        write_atomically(&path, &file.bytes)
    })
}
