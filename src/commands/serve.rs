//! `tilemax serve`: the web app and the move API.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::num::NonZero;
use std::path::PathBuf;
use std::thread;

use anyhow::Result;
use clap::Args;
use tilemax_engine::catalogue::Words;
use tilemax_engine::{Language, Level, Size, say, words};

use crate::options::PlayerOptions;
use crate::server::{self, Searchers, site};

const EXAMPLES: &str = "\
Examples:
  tilemax serve                      Play in a browser, at http://127.0.0.1:8080/
  tilemax serve --host 0.0.0.0       Let a phone on the same network play too
  tilemax serve --export site        Write the app as files, for any static host
  curl 'localhost:8080/move?board=0000100001000000'

The player options are for the move API; the app has its own.";

/// Serve the browser game and the move API
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Serve {
    /// The port to listen on; 0 takes any free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// The address to listen on
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// Write the whole static site to this folder, and exit
    #[arg(long, value_name = "DIR", conflicts_with_all = ["port", "host"])]
    export: Option<PathBuf>,
    #[command(flatten)]
    player: PlayerOptions,
}

impl Serve {
    pub fn run(self, language: Language) -> Result<()> {
        let site = site::files();
        if let Some(folder) = &self.export {
            site::export(&site, folder)?;
            eprintln!("{}", say!(language, exported(site.len(), folder)));
            return Ok(());
        }
        let settings = self.player.settings(Size::STANDARD, Level::Analyse)?;
        let listener = self.listen()?;
        let threads = thread::available_parallelism().map_or(1, NonZero::get);
        let searchers = Searchers::new((0..threads).map(|_| settings.build()).collect::<Result<_, _>>()?);

        let mut address = listener.local_addr()?;
        if address.ip().is_unspecified() {
            eprintln!("{}", say!(language, listening_everywhere));
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        eprintln!("{}", say!(language, open_in_browser));
        println!("http://{address}/");
        Ok(server::run(listener, site, searchers, language)?)
    }

    fn listen(&self) -> Result<TcpListener, Words> {
        let Serve { host, port, .. } = self;
        TcpListener::bind((host.as_str(), *port)).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => words!(port_in_use(port)),
            _ => words!(cannot_listen(host, port, error)),
        })
    }
}
