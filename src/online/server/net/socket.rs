//! One client's WebSocket. Whatever it does, or fails to do, only this task waits for it.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, interval_at, sleep, sleep_until, timeout};

use super::listen::Peer;
use super::{FAREWELL, Shared, stopped};
use crate::online::protocol::{Event, Reason, Refusal, Request, VERSION};
use crate::online::server::allowance::{Allowance, Source};
use crate::online::server::error::refusal;
use crate::online::server::hall::{Call, GuestId};
use crate::online::server::outbox::{Letter, Outbox, to_json};

/// The most bytes in a client's message. The longest chat line fits, however it is escaped.
pub const LONGEST_MESSAGE: usize = 8 * 1024;

/// The time in which a client may send [`Limits::messages`](crate::online::server::Limits).
const RATE_PERIOD: Duration = Duration::from_secs(5);

/// How long a client that is over that limit is not listened to.
const PAUSE: Duration = Duration::from_millis(50);

/// Why a connection ends.
enum Parting {
    /// The client has gone, or takes nothing that is sent.
    Gone,
    Refused(Refusal),
    /// The hall has let go of it, and it may come back.
    Dismissed,
    Stopping,
}

/// Looks after a connection from start to end.
pub(super) async fn attend(mut socket: WebSocket, peer: Peer, source: Source, shared: Arc<Shared>) {
    let stopping = shared.stopping.subscribe();
    // A browser shows its page nothing of an HTTP error, so this refusal is a message too.
    let _pass = match shared.door.admit(source) {
        Ok(pass) => pass,
        Err(refusal) => return part(socket, Parting::Refused(refusal)).await,
    };
    drop(peer);
    let guest = GuestId(shared.guests_so_far.fetch_add(1, Ordering::Relaxed));
    let (outbox, letters) = Outbox::new();
    let _ = shared.hall.send(Call::Arrived(guest, source, outbox)).await;
    let parting = tokio::select! {
        parting = converse(&mut socket, guest, letters, &shared) => parting,
        () = stopped(stopping.clone()) => Parting::Stopping,
    };
    let _ = shared.hall.send(Call::Left(guest)).await;
    part(socket, parting).await;
}

/// Carries requests to the hall and its letters back, until there is a reason to stop.
async fn converse(
    socket: &mut WebSocket,
    guest: GuestId,
    mut letters: UnboundedReceiver<Letter>,
    shared: &Shared,
) -> Parting {
    let limits = shared.config.limits;
    let mut allowance = Allowance::new(limits.messages, RATE_PERIOD);
    let (mut deadline, mut has_greeted) = (Instant::now() + limits.greeting, false);
    let beat = (limits.silence / 3).max(PAUSE);
    let mut pings = interval_at(Instant::now() + beat, beat);
    loop {
        let outgoing = tokio::select! {
            incoming = socket.recv() => {
                let request = match incoming {
                    Some(Ok(Message::Close(_))) | None => return Parting::Gone,
                    Some(Ok(message)) => understand(&message),
                    Some(Err(error)) => return Parting::Refused(unreadable(error)),
                };
                has_greeted |= matches!(request, Some(Ok(Request::Hello { version: VERSION, .. })));
                if has_greeted {
                    deadline = Instant::now() + limits.silence;
                }
                pass_on(request, guest, &mut allowance, shared).await;
                continue;
            }
            letter = letters.recv() => match letter {
                Some(letter) => Message::text(letter.text),
                None => return Parting::Dismissed,
            },
            _ = pings.tick() => Message::Ping(Default::default()),
            () = sleep_until(deadline) => return Parting::Refused(too_quiet(has_greeted)),
        };
        if !matches!(
            timeout(limits.silence, socket.send(outgoing)).await,
            Ok(Ok(()))
        ) {
            return Parting::Gone;
        }
    }
}

/// The request in a message, or why it is none. A WebSocket's own pings need no answer from us.
fn understand(message: &Message) -> Option<Result<Request, Refusal>> {
    let request = match message {
        Message::Text(text) => serde_json::from_str(text).map_err(|error| error.to_string()),
        Message::Binary(_) => Err("it is binary, and requests are text".to_owned()),
        Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return None,
    };
    Some(request.map_err(|cause| malformed(&cause)))
}

/// The cause may quote the client, so it is cut short and made harmless to a terminal.
fn malformed(cause: &str) -> Refusal {
    let plain = |c: char| if c.is_ascii_graphic() { c } else { ' ' };
    let cause: String = cause.chars().take(200).map(plain).collect();
    refusal(
        Reason::Malformed,
        format!("That is not a request: {cause}."),
    )
}

/// Gives the hall a request, or a refusal in its place if the client is talking too fast.
async fn pass_on(
    mut request: Option<Result<Request, Refusal>>,
    guest: GuestId,
    allowance: &mut Allowance,
    shared: &Shared,
) {
    if !allowance.spend(shared.config.clock.now()) {
        let most = shared.config.limits.messages;
        let message = format!("Slow down: a client may send {most} messages in five seconds.");
        request = request.map(|_| Err(refusal(Reason::Limit, message)));
        sleep(PAUSE).await;
    }
    if let Some(request) = request {
        let _ = shared.hall.send(Call::Asked(guest, request)).await;
    }
}

fn unreadable(error: axum::Error) -> Refusal {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => refusal(
            Reason::Limit,
            format!("A message may have {LONGEST_MESSAGE} bytes at most."),
        ),
        _ => malformed("it is not a WebSocket message"),
    }
}

fn too_quiet(has_greeted: bool) -> Refusal {
    let what = if has_greeted { "sign of life" } else { "hello" };
    refusal(
        Reason::Limit,
        format!("The server waited too long for a {what}."),
    )
}

/// Says why, closes, and gives the client a moment to close its end.
async fn part(mut socket: WebSocket, parting: Parting) {
    let (code, reason) = match parting {
        Parting::Gone => (close_code::NORMAL, ""),
        Parting::Refused(_) => (close_code::POLICY, "refused"),
        Parting::Dismissed => (close_code::AGAIN, "connect again"),
        Parting::Stopping => (close_code::AWAY, "the server is stopping"),
    };
    let farewell = async {
        if let Parting::Refused(refusal) = parting {
            let _ = socket
                .send(Message::text(to_json(&Event::Refused(refusal))))
                .await;
        }
        let reason = reason.into();
        let _ = socket
            .send(Message::Close(Some(CloseFrame { code, reason })))
            .await;
        while let Some(Ok(_)) = socket.recv().await {}
    };
    let _ = timeout(FAREWELL, farewell).await;
}
