//! `strata serve`

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use anyhow::{Context, Result};
use strata_catalog::Catalog;
use strata_server::{Server, Settings};

use crate::console::{self, BOLD, say};
use crate::signals;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files of rules to offer as well
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 7373)]
    port: u16,

    /// The address to listen on; 0.0.0.0 lets in other machines that have a link
    #[arg(long, value_name = "ADDR", value_parser = read_host)]
    #[arg(default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,

    /// Answer to this host name as well as to addresses and `localhost`; may be repeated
    #[arg(long = "allow-host", value_name = "NAME")]
    names: Vec<String>,

    #[command(flatten)]
    data: Data,

    /// Print the JSON Schema of what the server sends instead
    #[arg(long)]
    schema: bool,
}

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Data {
    /// The data directory [default: `~/.local/share/strata`, or as the system has it]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl Data {
    pub(crate) fn directory(&self) -> Result<PathBuf> {
        let directory = self.data.clone().or_else(strata_catalog::data_directory);
        directory.context("there is no home directory to keep games in; use `--data DIR`")
    }
}

pub(crate) fn run(mut catalog: Catalog, args: Args) -> Result<()> {
    if args.schema {
        return Ok(say!("{:#}", strata_api::wire_schema())?);
    }
    for file in &args.files {
        catalog.add(file)?;
    }
    let data = args.data.directory()?;
    let settings = Settings::new(SocketAddr::new(args.host, args.port), data.clone())
        .names(args.names)
        .on_trouble(|message| console::warn(message));
    let (server, stop) = (Server::open(catalog, settings)?, signals::interruption()?);
    say!("Play at {BOLD}{}{BOLD:#}", server.url())?;
    for url in server.network_urls() {
        say!("On another machine: {url}")?;
    }
    if !args.host.is_loopback() {
        console::warn("whoever has such a link can start and watch games. Traffic is unencrypted");
    }
    console::note(format!("Games stored in {}: {}.", data.display(), server.stored_games()));
    console::note("Every move is saved as it is made. Ctrl-C stops the server.");
    Ok(server.run_until(&stop)?)
}

fn read_host(text: &str) -> Result<IpAddr, String> {
    let named = || (text, 0).to_socket_addrs().ok()?.map(|found| found.ip()).min();
    let address = text.trim_matches(['[', ']']).parse().ok().or_else(named);
    address.ok_or_else(|| "expected an address of this machine, such as 0.0.0.0".to_owned())
}
