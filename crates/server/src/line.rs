//! A socket to a server, on a desktop or in a browser, that connects again by itself.

use std::sync::Arc;

use ewebsock::{Options, WsEvent, WsMessage, WsReceiver, WsSender};

use crate::{Address, Ask, HEARTBEAT, Millis, Refusal, SECOND, Tell, token::fresh_bits};

const FIRST_PAUSE: Millis = SECOND / 10;
const LONGEST_PAUSE: Millis = 4 * SECOND;

pub struct Line {
    pub server: Address,
    /// Why the last connection failed, unless one has worked since.
    pub fault: Option<String>,
    socket: Option<(WsSender, WsReceiver)>,
    is_open: bool,
    is_outdated: bool,
    /// When it last showed life, or failed.
    since: Millis,
    pause: Millis,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Line {
    /// `wake` is called, on any thread, when there may be something to hear.
    pub fn new(server: Address, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let wake = Arc::new(wake);
        Self { server, fault: None, socket: None, is_open: false, is_outdated: false, since: 0, pause: 0, wake }
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Whether it has given up, because the server is of another version.
    pub fn is_outdated(&self) -> bool {
        self.is_outdated
    }

    pub fn send(&mut self, ask: &Ask) {
        if let (Some((sender, _)), Ok(text)) = (&mut self.socket, serde_json::to_string(ask)) {
            sender.send(WsMessage::Text(text));
        }
    }

    /// The next message, or `Some(None)` for a connection that has been lost.
    pub fn hear(&mut self, now: Millis) -> Option<Option<Tell>> {
        if self.socket.is_none() && !self.is_outdated && now.abs_diff(self.since) >= self.pause {
            let wake = Arc::clone(&self.wake);
            self.since = now;
            match ewebsock::connect_with_wakeup(self.server.socket(), Options::default(), move || wake()) {
                Ok(socket) => self.socket = Some(socket),
                Err(cause) => return self.fail(cause, now),
            }
        }
        loop {
            match self.socket.as_ref()?.1.try_recv() {
                Some(WsEvent::Opened) => self.is_open = true,
                Some(WsEvent::Message(WsMessage::Text(text))) => match serde_json::from_str(&text) {
                    Ok(Tell::Refused(refusal)) => {
                        self.is_outdated = refusal == Refusal::Outdated;
                        return self.fail(refusal.to_string(), now);
                    }
                    Ok(tell) => {
                        (self.since, self.pause, self.fault) = (now, 0, None);
                        return Some(Some(tell));
                    }
                    Err(cause) => return self.fail(cause.to_string(), now),
                },
                Some(WsEvent::Message(_)) => {}
                Some(WsEvent::Error(cause)) => return self.fail(cause, now),
                Some(WsEvent::Closed) => return self.fail("the connection was closed".into(), now),
                // A phone that has slept is not told that its connection has gone.
                None if now.abs_diff(self.since) > 2 * HEARTBEAT => return self.fail("no answer".into(), now),
                None => return None,
            }
        }
    }

    fn fail(&mut self, cause: String, now: Millis) -> Option<Option<Tell>> {
        // By chance, so that a server's clients do not all come back at once.
        let longer = (2 * self.pause).clamp(FIRST_PAUSE, LONGEST_PAUSE);
        self.pause = longer - fresh_bits() % (longer / 3);
        (self.socket, self.is_open, self.since, self.fault) = (None, false, now, Some(cause));
        Some(None)
    }
}
