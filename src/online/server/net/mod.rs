//! The thread that has the sockets.

mod door;
mod headers;
mod listen;
mod routes;
mod socket;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::runtime::{self, Runtime};
use tokio::sync::{mpsc, watch};
use tokio::time::{sleep, timeout};

use super::hall::Call;
use super::{Config, ServerError, WebAddress, process};
use door::Door;

/// How often the hall is woken, to pass on the news that can wait.
const TICK: Duration = Duration::from_millis(100);

/// How long a connection that is ending is given to do so in good order.
const FAREWELL: Duration = Duration::from_secs(1);

/// What every connection needs.
struct Shared {
    config: Config,
    /// The sites whose pages may connect.
    origins: Vec<WebAddress>,
    hall: mpsc::Sender<Call>,
    /// Counts the WebSockets.
    door: Door,
    guests_so_far: AtomicU64,
    /// Each connection holds a receiver, so this also tells when all have ended.
    stopping: watch::Sender<bool>,
}

pub struct Network {
    listener: TcpListener,
    shared: Arc<Shared>,
    runtime: Runtime,
}

pub fn bind(address: SocketAddr) -> Result<std::net::TcpListener, ServerError> {
    std::net::TcpListener::bind(address).map_err(|cause| ServerError::Listen { address, cause })
}

impl Network {
    pub fn new(
        listener: std::net::TcpListener,
        config: Config,
        public_url: &WebAddress,
        hall: mpsc::Sender<Call>,
        stopping: watch::Sender<bool>,
    ) -> io::Result<Network> {
        let runtime = runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let _inside = runtime.enter();
        if config.owns_process {
            let (signalled, stopping) = (process::signalled()?, stopping.clone());
            runtime.spawn(async move {
                signalled.await;
                stopping.send_replace(true);
            });
        }
        listener.set_nonblocking(true)?;
        let shared = Shared {
            origins: config
                .other_origins
                .iter()
                .chain([public_url])
                .cloned()
                .collect(),
            door: Door::new(
                config.limits.connections,
                config.limits.connections_per_address,
            ),
            guests_so_far: AtomicU64::new(0),
            config,
            hall,
            stopping,
        };
        let (listener, shared) = (TcpListener::from_std(listener)?, Arc::new(shared));
        Ok(Network {
            listener,
            shared,
            runtime,
        })
    }

    /// Serves until it is told to stop, or the hall has gone.
    pub fn run(self) {
        let Network {
            listener,
            shared,
            runtime,
        } = self;
        runtime.block_on(async {
            tokio::select! {
                () = listen::accept(listener, &shared) => {}
                () = tick(&shared.hall) => {}
                () = stopped(shared.stopping.subscribe()) => {}
            }
            shared.stopping.send_replace(true);
            let _ = timeout(2 * FAREWELL, shared.stopping.closed()).await;
        });
    }
}

async fn tick(hall: &mpsc::Sender<Call>) {
    while hall.send(Call::Tick).await.is_ok() {
        sleep(TICK).await;
    }
}

async fn stopped(mut stopping: watch::Receiver<bool>) {
    let _ = stopping.wait_for(|&stop| stop).await;
}
