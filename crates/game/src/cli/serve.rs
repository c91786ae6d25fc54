//! `ghostball serve`: rooms for playing over a network, and the page.

use std::{net::IpAddr, num::NonZeroU32, path::PathBuf};

use ghostball_server::{
    Address,
    host::{self, Config, Database},
};

use super::{Common, Failure};

#[derive(clap::Args)]
pub struct Arguments {
    /// With 0, any that is free
    #[arg(long, default_value_t = Address::USUAL_PORT, value_name = "N")]
    port: u16,
    /// With 0.0.0.0, other machines can connect
    #[arg(long, default_value = "127.0.0.1", value_name = "ADDRESS")]
    bind: IpAddr,
    /// sqlite:FILE, or postgres://USER@HOST/NAME for several servers [default: rooms.sqlite in the data folder]
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// The page that `make web` builds
    #[arg(long, value_name = "DIR")]
    page: Option<PathBuf>,
    /// A proxy on another machine whose X-Forwarded-For is believed; it can be repeated
    #[arg(long, value_name = "ADDRESS")]
    proxy: Vec<IpAddr>,
    /// The rooms that one address may open in a day; it may have three times as many connections
    #[arg(long, default_value = "200", value_name = "N")]
    rooms_per_address: NonZeroU32,
}

#[derive(serde::Serialize)]
struct Listening {
    url: String,
}

pub fn run(arguments: Arguments, common: &Common) -> Result<(), Failure> {
    let Arguments { port, bind, database, page, proxy: proxies, rooms_per_address: rooms_a_day } = arguments;
    if let Some(folder) = page.as_ref().filter(|folder| !folder.join("index.html").is_file()) {
        return Err(Failure::Input(format!(
            "--page: {} has no index.html; `make web` builds dist/web",
            folder.display()
        )));
    }
    let database = match database {
        // Not by clap, which would repeat a password.
        Some(url) => url.parse().map_err(|cause| Failure::Input(format!("--database: {cause}")))?,
        None => Database::Sqlite(ghostball::data_folder().map_err(Failure::other)?.join("rooms.sqlite")),
    };
    let announce = |address| {
        // It serves on if nobody reads this.
        _ = common.print(&Listening { url: format!("http://{address}/") }, |at, output| {
            writeln!(output, "Serving {}", at.url)
        });
    };
    host::run(Config { address: (bind, port).into(), database, page, proxies, rooms_a_day }, announce)
        .map_err(Failure::other)
}
