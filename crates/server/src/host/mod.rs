//! The server: a socket for the rooms, a health check, metrics and the page.

mod gate;
mod hub;
mod metrics;
mod referee;
mod store;
mod visitor;

use std::{
    io,
    net::{IpAddr, SocketAddr},
    num::NonZeroU32,
    path::PathBuf,
    sync::Arc,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use axum::{
    Router,
    extract::{ConnectInfo, RawQuery, State, WebSocketUpgrade},
    response::{IntoResponse, Response},
    routing::get,
    serve::ListenerExt,
};
use http::{HeaderMap, HeaderValue, StatusCode, header};
pub use store::Database;
use tokio::{net::TcpListener, time::Instant};
use tower_http::{services::ServeDir, set_header::SetResponseHeaderLayer};

use crate::{LONGEST_ASK, Millis, token::fresh_bits, version};

const NO_PAGE: &str = "This Ghostball server has no page. Give its links to `ghostball join`, or start it with --page.";

pub struct Config {
    pub address: SocketAddr,
    pub database: Database,
    /// The folder that `make web` builds.
    pub page: Option<PathBuf>,
    /// Those on other machines whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpAddr>,
    /// For each address.
    pub rooms_a_day: NonZeroU32,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot listen on {0}: {1}")]
    Bind(SocketAddr, io::Error),
    #[error("cannot open the database: {0}")]
    Database(#[from] sqlx::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

struct Host {
    hub: Arc<hub::Hub>,
    gate: gate::Gate,
}

pub fn now() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as Millis
}

/// Serves until the process ends. Nothing is lost by ending it in any way.
pub fn run(config: Config, on_listening: impl FnOnce(SocketAddr)) -> Result<(), Error> {
    // Each socket is an open file, and the usual limit is 1,024.
    rlimit::increase_nofile_limit(u64::MAX)?;
    tokio::runtime::Runtime::new()?.block_on(serve(config, on_listening))
}

pub async fn serve(config: Config, on_listening: impl FnOnce(SocketAddr)) -> Result<(), Error> {
    let Config { address, database, page, proxies, rooms_a_day } = config;
    let hub = hub::Hub::start(store::Store::open(&database, fresh_bits()).await?).await?;
    let host = Arc::new(Host { hub, gate: gate::Gate::new(proxies, rooms_a_day) });
    let listener = TcpListener::bind(address).await.map_err(|error| Error::Bind(address, error))?;
    tidy(&host).await;
    tokio::spawn(tidy_hourly(Arc::clone(&host)));

    let routes =
        Router::new().route("/socket", get(socket)).route("/health", get(health)).route("/metrics", get(metrics));
    let routes = match page {
        Some(folder) => routes.fallback_service(ServeDir::new(folder)),
        None => routes.fallback(async || (StatusCode::NOT_FOUND, NO_PAGE)),
    };
    // A page that outlived its server's version would be refused.
    let fresh = SetResponseHeaderLayer::if_not_present(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    let service = routes.layer(fresh).with_state(host).into_make_service_with_connect_info::<SocketAddr>();
    on_listening(listener.local_addr()?);
    Ok(axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), service).await?)
}

async fn tidy(host: &Host) {
    host.gate.forget_idle_addresses();
    _ = host.hub.store.delete_dead_rooms(now()).await.map_err(|error| host.hub.report(error));
}

async fn tidy_hourly(host: Arc<Host>) {
    loop {
        tokio::time::sleep(Duration::from_secs(60 * 60)).await;
        tidy(&host).await;
    }
}

async fn socket(
    State(host): State<Arc<Host>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let refusal = match host.gate.admit(peer.ip(), &headers) {
        _ if !gate::is_own_origin(&headers) => (StatusCode::FORBIDDEN, "Only this server's own page may connect."),
        None => (StatusCode::TOO_MANY_REQUESTS, "This address has too many connections."),
        Some(address) => {
            // The usual buffers are 128 KiB each.
            let upgrade = upgrade.read_buffer_size(1024).write_buffer_size(0);
            let upgrade = upgrade.max_message_size(LONGEST_ASK).max_frame_size(LONGEST_ASK);
            let is_current = query == Some(version());
            return upgrade.on_upgrade(move |socket| {
                visitor::Visitor { socket, host, address, rests_until: Instant::now() }.serve(is_current)
            });
        }
    };
    host.hub.metrics.refusals.inc();
    refusal.into_response()
}

async fn health(State(host): State<Arc<Host>>) -> (StatusCode, String) {
    match host.hub.store.check().await {
        Ok(()) => (StatusCode::OK, "ok\n".into()),
        Err(error) => (StatusCode::SERVICE_UNAVAILABLE, format!("{}\n", host.hub.report(error))),
    }
}

async fn metrics(State(host): State<Arc<Host>>) -> impl IntoResponse {
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, kind)], host.hub.metrics.to_text())
}
