//! One socket, from its first message to its last.

use std::{net::IpAddr, num::NonZeroU32, sync::Arc, time::Duration};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use ghostball_rules::{Action, Side};
use governor::{Quota, RateLimiter};
use tokio::{
    sync::broadcast,
    time::{Instant, sleep_until, timeout},
};

use super::{
    Host,
    hub::{Heard, Live, PAGE, text_of},
    now,
    referee::{Actor, Log},
};
use crate::{Act, Ask, Beat, Event, HEARTBEAT, MOST_CARDS, Refusal, Room, Signal, Stage, Tell};

/// Messages a second. A socket that sends more is read no faster.
const RATE: NonZeroU32 = NonZeroU32::new(50).unwrap();
/// Nor is it read for this many times as long as its last act took to judge, so that it cannot have a whole core.
const REST: u32 = 20;
const LONGEST_REST: Duration = Duration::from_secs(1);
const SILENCE: Duration = Duration::from_millis(4 * HEARTBEAT);

pub struct Visitor {
    pub socket: WebSocket,
    pub host: Arc<Host>,
    pub address: Arc<IpAddr>,
    pub rests_until: Instant,
}

struct Stay {
    live: Arc<Live>,
    heard: broadcast::Receiver<Heard>,
    /// Its time is that of the visitor's last message.
    actor: Actor,
    seat: Option<Side>,
}

/// Why a socket ends. With no refusal, there is nobody left to tell.
struct End(Option<Refusal>);

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self(Some(refusal))
    }
}

impl Visitor {
    pub async fn serve(mut self, is_current: bool) {
        let metrics = &Arc::clone(&self.host).hub.metrics;
        metrics.connections.inc();
        let mut stay = None;
        let Err(End(refusal)) = if is_current { self.talk(&mut stay).await } else { Err(Refusal::Outdated.into()) };
        if let Some(Stay { live, seat: Some(side), .. }) = stay.take() {
            live.signal(Some(side), Signal::Left);
        }
        if let Some(refusal) = refusal {
            metrics.refusals.inc();
            _ = self.tell(&Tell::Refused(refusal)).await;
            // Closing with a message unread would reset the connection, and could lose the refusal.
            _ = timeout(Duration::from_secs(1), async { while let Some(Ok(_)) = self.socket.recv().await {} }).await;
        }
        metrics.connections.dec();
    }

    async fn talk(&mut self, stay: &mut Option<Stay>) -> Result<std::convert::Infallible, End> {
        let (limiter, mut gone_at) = (RateLimiter::direct(Quota::per_second(RATE)), Instant::now() + SILENCE);
        loop {
            let heard = async { Some(stay.as_mut()?.heard.recv().await) };
            tokio::select! {
                            message = self.socket.recv() => {
                                limiter.until_ready().await;
                                if Instant::now() < self.rests_until {
             sleep_until(self.rests_until).await;
            }
                                match message {
                                    Some(Ok(Message::Text(text))) => {
                                        gone_at = Instant::now() + SILENCE;
                                        let ask = serde_json::from_str(&text).map_err(|_| Refusal::Unreadable)?;
                                        Box::pin(self.answer(ask, stay)).await?;
                                    }
                                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                                    Some(Ok(Message::Binary(_))) => return Err(Refusal::Unreadable.into()),
                                    Some(Err(error)) => return Err(End(is_too_long(error).then_some(Refusal::Unreadable))),
                                    Some(Ok(Message::Close(_))) | None => return Err(End(None)),
                                }
                            }
                            Some(heard) = heard => {
                                if let (Ok(heard), Some(stay)) = (heard, &*stay) {
                                    Box::pin(self.pass_on(heard, stay)).await?;
                                }
                            }
                            () = sleep_until(gone_at) => return Err(End(None)),
                        }
        }
    }

    async fn tell(&mut self, tell: &Tell) -> Result<(), End> {
        self.send(text_of(tell)).await
    }

    async fn send(&mut self, text: Utf8Bytes) -> Result<(), End> {
        let sent = timeout(SILENCE, self.socket.send(Message::Text(text))).await;
        sent.ok().and_then(Result::ok).ok_or(End(None))
    }

    async fn answer(&mut self, ask: Ask, stay: &mut Option<Stay>) -> Result<(), End> {
        let (hub, now) = (Arc::clone(&self.host.hub), now());
        if let Some(Stay { actor, .. }) = stay {
            actor.back_since = if now > actor.now + 2 * HEARTBEAT { now } else { actor.back_since };
            actor.now = now;
        }
        match (ask, &mut *stay) {
            (Ask::Look(rooms), _) if rooms.len() > MOST_CARDS => Err(Refusal::Unreadable.into()),
            (Ask::Look(rooms), _) => {
                let cards = tokio::try_join!(hub.store.lobby(now), hub.store.cards(&rooms));
                let (listed, asked) = cards.map_err(|error| hub.report(error))?;
                self.tell(&Tell::Lobby { listed, asked }).await
            }
            (Ask::Enter { room, secret, since }, None) => {
                let (live, actor) = (hub.room(room), Actor { room, key: secret.key(), back_since: now, now });
                live.catch_up(&mut *live.log.lock().await).await?;
                let stay = stay.insert(Stay { heard: live.heard.subscribe(), live, actor, seat: None });
                self.beat(stay, Some(since), None).await?;
                stay.live.signal(None, Signal::Came);
                Ok(())
            }
            (Ask::Enter { room, .. }, Some(stay)) if room != stay.live.id => Err(Refusal::Unreadable.into()),
            (Ask::Enter { since, .. } | Ask::CatchUp(since), Some(stay)) => {
                stay.call_time().await?;
                stay.seat.inspect(|&side| stay.live.signal(Some(side), Signal::Here));
                self.beat(stay, Some(since), None).await
            }
            (Ask::Act(number, act), Some(stay)) => {
                stay.call_time().await?;
                let (started, was_seated) = (Instant::now(), stay.seat.is_some());
                let outcome = self.carry_out(&act, stay).await;
                hub.metrics.act_seconds.observe(started.elapsed().as_secs_f64());
                match outcome {
                    Err(Refusal::Unavailable) => return Err(Refusal::Unavailable.into()),
                    Err(_) => _ = hub.metrics.refusals.inc(),
                    Ok(()) => {}
                }
                self.beat(stay, None, Some((number, outcome))).await?;
                if stay.seat.is_some() != was_seated {
                    stay.live.signal(None, Signal::Came);
                }
                Ok(())
            }
            (Ask::Signal(signal), Some(stay)) => {
                let log = stay.live.log.lock().await;
                let is_fit = |side| match (signal, &log.room) {
                    (Signal::Aim(_, shot), Some(room)) => {
                        room.stage == Stage::TurnOf(side) && room.state.check(&Action::Shoot(shot)).is_ok()
                    }
                    (signal, _) => matches!(signal, Signal::Say(_)),
                };
                stay.seat.filter(|&side| is_fit(side)).inspect(|&side| stay.live.signal(Some(side), signal));
                Ok(())
            }
            // It has overtaken the entering, and will be sent again.
            (_, None) => Ok(()),
        }
    }

    async fn carry_out(&mut self, act: &Act, Stay { live, actor, .. }: &Stay) -> Result<(), Refusal> {
        let (gate, address, mut work) = (&self.host.gate, &self.address, Duration::ZERO);
        let decide = |log: &Log| {
            let (started, event) = (Instant::now(), log.decide(actor, act));
            work += started.elapsed();
            match event? {
                Event::Opened { .. } if !gate.may_open_room(address) => Err(Refusal::TooManyRooms),
                event => Ok(event),
            }
        };
        let outcome = live.append(actor, decide).await;
        self.rests_until = Instant::now() + (REST * work).min(LONGEST_REST);
        outcome
    }

    /// Tells how the room stands, after any entries that the visitor lacks.
    async fn beat(
        &mut self,
        stay: &mut Stay,
        since: Option<usize>,
        answer: Option<(u64, Result<(), Refusal>)>,
    ) -> Result<(), End> {
        let log = stay.live.log.lock().await;
        let (entries, seat) = (log.entries(), log.seat(&stay.actor));
        drop(log);
        stay.seat = seat;
        while let Ok(heard) = stay.heard.try_recv() {
            self.pass_on(heard, stay).await?;
        }
        if let Some(since) = since.filter(|&since| since < entries) {
            let hub = &self.host.hub;
            let rows = hub.store.entries(stay.live.id, since, PAGE).await.map_err(|error| hub.report(error))?;
            self.tell(&Tell::Entries(since, rows.into_iter().map(|(entry, _)| entry).collect())).await?;
        }
        self.tell(&Tell::Beat(Beat { now: now(), back_since: stay.actor.back_since, entries, seat, answer })).await
    }

    async fn pass_on(&mut self, heard: Heard, stay: &Stay) -> Result<(), End> {
        let (by, signal) = match heard {
            Heard::Entries(text) => return self.send(text).await,
            Heard::Signal(by, signal) => (by, *signal),
        };
        let actor = Actor { now: now(), ..stay.actor };
        match (signal, stay.seat.filter(|_| actor.now < stay.actor.now + 2 * HEARTBEAT)) {
            // The one who has left may have been only another tab of this player's.
            (Signal::Came | Signal::Left, Some(side)) => stay.live.signal(Some(side), Signal::Here),
            (Signal::Here, Some(side)) if by == Some(side.other()) => {
                let awaits = |room: &Option<Room>| room.as_ref().is_some_and(Room::awaits_meeting);
                if awaits(&stay.live.log.lock().await.room) {
                    _ = stay
                        .live
                        .append(&actor, |log| awaits(&log.room).then_some(Event::Met).ok_or(Refusal::Stale))
                        .await;
                }
            }
            _ => {}
        }
        match by.filter(|&side| Some(side) != stay.seat) {
            Some(side) => self.tell(&Tell::Signal(side, signal)).await,
            None => Ok(()),
        }
    }
}

impl Stay {
    /// The clock is looked at only when the shooter is heard from, so one who is out of touch does not foul.
    async fn call_time(&self) -> Result<(), Refusal> {
        if !self.live.log.lock().await.is_out_of_time(&self.actor) {
            return Ok(());
        }
        match self.live.append(&self.actor, |log| log.call_time(&self.actor)).await {
            Err(Refusal::Unavailable) => Err(Refusal::Unavailable),
            _ => Ok(()),
        }
    }
}

fn is_too_long(error: axum::Error) -> bool {
    matches!(error.into_inner().downcast_ref(), Some(tokio_tungstenite::tungstenite::Error::Capacity(_)))
}
