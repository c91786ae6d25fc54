//! Shots with no pot in mind. Playing them finds the safeties, escapes, kicks, caroms and
//! three-cushion routes that geometry does not propose.

use ghostball_rules::{Declaration, Shot, Simulator, random::Random};
use glam::{DVec2, dvec2};
use rand::{RngExt, seq::IteratorRandom};

use super::{Search, entry::Entry};
use crate::ai::{estimator::view, turned};

impl Search<'_> {
    pub(super) fn sweep(&self, simulator: &mut Simulator, random: &mut Random) -> Option<Entry> {
        let shot = self.blind_shot(random)?;
        self.enter(simulator, shot, None)
    }

    /// For when every shot tried was a foul: any shot at all, or a gentle roll that disturbs little.
    /// It is entered even if it fouls, so that the cheapest foul wins.
    pub(super) fn way_out(&self, simulator: &mut Simulator, random: &mut Random) -> Entry {
        let state = self.state;
        let blind = if random.random() { self.blind_shot(random) } else { None };
        let mut shot = blind.unwrap_or_else(|| Shot {
            stroke: self.sent_toward(self.any_stroke([0.2, 1.0], random), any_direction(random)),
            place: state.ball_in_hand.map(|_| state.default_place()),
            ..Shot::default()
        });
        shot.declaration = self.declaration(&simulator.play(&self.seen, &shot), None);
        self.forced(simulator, shot, None)
    }

    fn blind_shot(&self, random: &mut Random) -> Option<Shot> {
        let state = self.state;
        let (_, ball) = state.layout.among(state.balls_on()).choose(random)?;
        let near_the_ball = ball + any_direction(random) * random.random_range(0.1..0.8);
        let place = self.place_near(near_the_ball)?;
        let cue = place.or(state.cue_spot())?;
        let mut stroke = self.any_stroke(self.tactics.paces(), random);
        let mut declaration = Declaration::Nothing;
        let anywhere = any_direction(random);
        let direction = match random.random_range(0..20) {
            0..3 if self.style.plays_position && state.rules().prompt(state).push_out => {
                (stroke, declaration) = (self.any_stroke([0.2, 1.5], random), Declaration::PushOut);
                anywhere
            }
            0..11 => self.across(ball - cue, 1.0, random),
            11..13 if self.may_raise_the_cue() && view(state) < 1.0 => {
                stroke = self.any_stroke([1.5, 7.0], random).with_elevation(random.random_range(10.0..60.0));
                self.across(ball - cue, 2.0, random)
            }
            11..16 => self.across(self.mirrored(ball, random.random_range(0..4)) - cue, 3.0, random),
            _ => anywhere,
        };
        Some(Shot { stroke: self.sent_toward(stroke, direction), place, declaration })
    }

    /// A direction that passes the end of `offset` by up to this many ball `diameters`.
    fn across(&self, offset: DVec2, diameters: f64, random: &mut Random) -> DVec2 {
        let widest = diameters * self.state.table.reach() / offset.length().max(1e-6);
        let sine = widest.min(1.0) * random.random_range(-1.0..1.0);
        dvec2((1.0 - sine * sine).sqrt(), sine).rotate(offset)
    }

    /// The place of a shot from near `wish`: none without ball in hand. Fails on another ball.
    fn place_near(&self, wish: DVec2) -> Option<Option<DVec2>> {
        let place = self.state.ball_in_hand.map(|_| self.state.toward_area(wish));
        place.is_none_or(|spot| self.state.check_place(spot).is_ok()).then_some(place)
    }
}

fn any_direction(random: &mut Random) -> DVec2 {
    turned(DVec2::X, random.random_range(0.0..360.0))
}
