//! Servers: the room that is being visited, and the lists of the others.

mod tables;
mod visit;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use ghostball_rules::Side;
use ghostball_server::{Act, Address, Client, Line, Place, Refusal, Secret, Signal, Stage};
pub use tables::Tables;
pub use visit::Visit;

use super::{
    GameUpdate, Step,
    background::Storage,
    intent::{Going, Intent, Meeting, Playing, Wishes},
    notice::{Matter, Notice},
    redraw::{Redraw, Tick},
    settings::Settings,
    states::{Opened, Screen},
};
use crate::{
    formats::{Subject, settings::Hosting},
    platform,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Online>().init_resource::<Tables>().add_message::<Sent>();
    app.init_non_send::<Connection>().init_non_send::<tables::Connections>();
    app.add_systems(GameUpdate, (travel, exchange, open_table, tables::refresh).chain().in_set(Step::Hear));
    app.add_systems(GameUpdate, (pass_on, exchange).chain().in_set(Step::Send));
}

#[derive(Resource, Default)]
pub struct Online {
    pub visit: Option<Visit>,
}

/// The visit's. A browser's socket stays on its thread.
#[derive(Default)]
struct Connection(Option<Line>);

/// What the game has for the room.
#[derive(Message)]
pub enum Sent {
    Act(Box<Act>),
    Signal(Signal),
}

/// Where new rooms are opened, and whose lobby is shown.
pub fn server(hosting: &Hosting) -> Address {
    let own = platform::page_address().and_then(|address| address.parse().ok());
    own.or(hosting.server.clone()).unwrap_or_else(Address::on_this_machine)
}

#[derive(SystemParam)]
struct Dialler<'w>(Option<Res<'w, EventLoopProxyWrapper>>);

impl Dialler<'_> {
    /// Whatever comes over it wakes the window.
    fn line(&self, server: &Address) -> Line {
        let window = self.0.as_ref().map(|proxy| (***proxy).clone());
        Line::new(server.clone(), move || {
            window.iter().for_each(|window| _ = window.send_event(WinitUserEvent::WakeUp))
        })
    }
}

/// A visit lasts until something else is opened.
fn travel(
    mut intents: ParamSet<(MessageReader<Intent>, MessageWriter<Intent>)>,
    (mut online, mut connection, dialler): (ResMut<Online>, NonSendMut<Connection>, Dialler),
    (opened, screen, settings, storage): (Res<Opened>, Res<State<Screen>>, Res<Settings>, Res<Storage>),
    (mut has_started, mut notices): (Local<bool>, MessageWriter<Notice>),
) {
    let mut subject = (!std::mem::replace(&mut *has_started, true)).then(|| opened.0.clone());
    for intent in intents.p0().read() {
        let is_seated = online.visit.as_ref().is_some_and(|visit| visit.client.seat.is_some());
        match intent {
            Intent::Going(Going::Open(Subject::Remote(..))) => {}
            Intent::Going(Going::Open(next)) => subject = Some(next.clone()),
            Intent::Playing(Playing::PlayFromHere) => subject = Some(Subject::Menu),
            // A host who only looks round the menu is still fetched when the guest comes.
            Intent::Going(Going::Back) if *screen == Screen::Joining && !is_seated => subject = Some(Subject::Menu),
            _ => {}
        }
    }
    let room = online.visit.as_ref().and_then(|visit| visit.client.seat.and(visit.client.room.as_ref()));
    let is_on_the_clock = room.is_some_and(|room| room.terms.clock.is_some() && matches!(room.stage, Stage::TurnOf(_)));
    let is_leaving = subject.as_ref().is_some_and(|next| !matches!(next, Subject::Online(_)));
    notices.write_batch((is_on_the_clock && is_leaving).then(|| Notice::Objection(t!("left-the-clock"))));
    online.visit = match subject {
        None => return,
        Some(Subject::Online(link)) if let Some(room) = link.to.room() => Some(Visit::to(link, room, &storage)),
        Some(Subject::Online(link)) => {
            intents.p1().write_batch(settings.change(|settings| settings.online.server = Some(link.server)));
            None
        }
        Some(Subject::Hosting(server, terms)) => {
            let secret = Secret::fresh();
            let mut client = Client::new(secret.key(), secret);
            client.act(Act::Open(settings.name.clone(), *terms));
            Some(Visit::new(server.link(Place::Seat(secret.invite())), client, None))
        }
        Some(_) => None,
    };
    connection.0 = online.visit.as_ref().map(|visit| dialler.line(&visit.link.server));
    platform::show_link(&online.visit.as_ref().map(|visit| visit.link.to_string()).unwrap_or_default());
}

fn exchange(
    (mut online, mut connection, storage): (ResMut<Online>, NonSendMut<Connection>, Res<Storage>),
    (mut notices, mut redraw, mut ticks): (MessageWriter<Notice>, MessageWriter<Redraw>, MessageWriter<Tick>),
) {
    let Some((visit, line)) = online.visit.as_mut().zip(connection.0.as_mut()) else { return };
    redraw.write_batch(visit.exchange(line, visit.client.seat, &storage).then_some(Redraw));
    let client = &mut visit.client;
    notices.write_batch(client.refusal.take().map(|refusal| match refusal {
        Refusal::Taken => Notice::Objection(t!("seat-taken")),
        Refusal::TooLong => Notice::Objection(t!("shot-too-long")),
        Refusal::TooManyRooms => Notice::Objection(t!("too-many-tables")),
        _ => Notice::Warning(Matter::Turn, t!("server-refused"), refusal.to_string()),
    }));
    let now = platform::milliseconds();
    let has_clock =
        client.time_left(now).is_some() || Side::BOTH.iter().any(|&side| client.saying(side, now).is_some());
    ticks.write_batch((has_clock || client.is_busy() || !client.is_up_to_date()).then_some(Tick));
}

/// As soon as the room has a game, and again if a watcher turns out to have a seat.
fn open_table(mut online: ResMut<Online>, mut intents: MessageWriter<Intent>, mut notices: MessageWriter<Notice>) {
    if let Some(visit) = &mut online.visit
        && let Some(subject) = visit.table_to_open()
    {
        platform::show_link(&visit.watchers_link().to_string());
        intents.write(Going::Open(subject).into());
        let is_late = visit.client.seat.is_none() && matches!(visit.link.to, Place::Seat(_));
        notices.write_batch(is_late.then(|| Notice::Objection(t!("seat-taken"))));
    }
}

fn pass_on(
    (mut intents, mut sent): (Wishes<Meeting>, MessageReader<Sent>),
    (mut online, settings, storage): (ResMut<Online>, Res<Settings>, Res<Storage>),
) {
    let Some(visit) = &mut online.visit else { return };
    for wish in intents.read() {
        let Some((game, turn)) = visit.client.room.as_ref().map(|room| (room.game, room.turn)) else { continue };
        match *wish {
            Meeting::Sit => visit.sit(settings.name.clone(), &storage),
            Meeting::Close => visit.client.act(Act::Close),
            Meeting::Claim => visit.client.act(Act::Claim { game, turn }),
            Meeting::Say(phrase) => visit.client.say(phrase, platform::milliseconds()),
        }
    }
    for message in sent.read() {
        match message {
            Sent::Act(act) => visit.client.act(Act::clone(act)),
            Sent::Signal(signal) => visit.client.signal(*signal),
        }
    }
}
