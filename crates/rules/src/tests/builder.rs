//! Positions and shots for the tests of every game. Balls go by their names, parted by spaces.

use ghostball_physics::Constants;
use glam::DVec2;
use rand::RngExt;

pub use ghostball_rules::{Side::*, *};

pub fn ball(name: &str) -> BallId {
    name.parse().unwrap()
}

pub fn balls(names: &str) -> BallSet {
    names.split_whitespace().map(ball).collect()
}

/// The middle of a game, with the first player to shoot and just these balls on the table.
pub fn position_at(game: GameKind, spots: &[(&str, [f64; 2])]) -> State {
    let layout = spots.iter().map(|&(name, spot)| (ball(name), spot.into())).collect();
    State { layout, ..State::empty(game) }
}

/// The same with the cue ball and `names`, in a row that is past the head string and clear of every spot.
pub fn position(game: GameKind, names: &str) -> State {
    let row = ["cue"].into_iter().chain(names.split_whitespace()).zip(0..);
    position_at(game, &row.map(|(name, n)| (name, [0.8 + 0.07 * f64::from(n), 0.2])).collect::<Vec<_>>())
}

/// A position in 8-ball, with the shooter on solids.
pub fn on_solids(names: &str) -> State {
    position(GameKind::EightBall, names).with_group(Group::Solids)
}

/// A position in snooker with these reds and all six colours.
pub fn with_colours(reds: &str) -> State {
    position(GameKind::Snooker, &format!("{reds} yellow green brown blue pink black"))
}

/// The same, just after the shooter has potted a red.
pub fn on_a_colour(reds: &str) -> State {
    with_colours(reds).on_colour()
}

/// A shot told as the referee saw it, without any physics.
pub struct Told {
    state: State,
    pub shot: Shot,
    pub facts: Facts,
}

/// Begins a shot that touches nothing.
pub fn shoot(state: &State) -> Told {
    let place = state.ball_in_hand.map(|_| state.default_place());
    let after = state.placed(place).layout.clone();
    Told { state: state.clone(), shot: Shot { place, ..Shot::default() }, facts: Facts::of_nothing(after) }
}

impl Told {
    pub fn declaring(mut self, declaration: Declaration) -> Self {
        self.shot.declaration = declaration;
        self
    }

    pub fn calling(self, name: &str, pocket: usize) -> Self {
        self.declaring(Declaration::Call { ball: ball(name), pocket })
    }

    pub fn nominating(self, name: &str) -> Self {
        self.declaring(Declaration::Nominate(ball(name)))
    }

    /// The cue ball hits these at one instant, after any that it has hit so far.
    pub fn hits(mut self, names: &str) -> Self {
        if self.facts.hit.is_empty() {
            self.facts.first_hit = balls(names);
        }
        self.facts.hit |= balls(names);
        self
    }

    pub fn rails(mut self, names: &str) -> Self {
        self.facts.to_rails |= balls(names);
        self
    }

    pub fn pots(mut self, names: &str, pocket: usize) -> Self {
        names.split_whitespace().for_each(|name| self.facts.drop(ball(name), pocket));
        self
    }

    pub fn knocks_off(mut self, name: &str) -> Self {
        self.facts.off_table |= ball(name);
        self.facts.after.remove(ball(name));
        self
    }

    pub fn leaves(mut self, name: &str, spot: impl Into<DVec2>) -> Self {
        self.facts.after.put(ball(name), spot.into());
        self
    }

    #[track_caller]
    pub fn ruling(&self) -> Ruling {
        assert_eq!(self.state.check(&Action::Shoot(self.shot)), Ok(()));
        self.state.judge(&self.shot, &self.facts)
    }
}

/// The position after a choice, which has to be on offer.
#[track_caller]
pub fn choose(state: &State, choice: Choice) -> State {
    assert_eq!(state.check(&Action::Answer(choice)), Ok(()));
    state.answer(choice).next
}

pub fn is_snookered(state: &State) -> bool {
    state.frame().is_snookered(state)
}

pub fn simulator(state: &State) -> Simulator {
    Simulator::new(&state.table, &Constants::default()).unwrap()
}

/// Plays a stroke through the physics. A cue ball in hand is placed where the position has it.
#[track_caller]
pub fn play(state: &State, stroke: Stroke) -> (Facts, Ruling) {
    let shot = Shot { stroke, place: state.ball_in_hand.and(state.cue_spot()), ..Shot::default() };
    assert_eq!(state.check(&Action::Shoot(shot)), Ok(()));
    let facts = simulator(state).play(state, &shot);
    let ruling = state.judge(&shot, &facts);
    (facts, ruling)
}

/// The gap from each of `among` to each other one, in metres.
pub fn gaps(state: &State, among: BallSet) -> Vec<f64> {
    let balls: Vec<_> = state.layout.among(among).map(|(ball, spot)| state.table.ball_at(ball, spot)).collect();
    let pairs = balls.iter().enumerate().flat_map(|(n, a)| balls[..n].iter().map(move |b| (a, b)));
    pairs.map(|(a, b)| a.position.distance(b.position) - (a.radius + b.radius)).collect()
}

/// Declares methods that set one of a game's own fields, or one of its house rules.
macro_rules! setters {
    ($($name:ident($($argument:ident: $type:ty)?): $state:ident => $change:expr;)*) => {$(
        fn $name(mut self, $($argument: $type)?) -> Self {
            let $state: &mut State = self.borrow_mut();
            $change;
            self
        }
    )*};
}

impl OwnState for State {}

/// Reading and setting a game's own state. Each panics in a game that lacks what it names.
pub trait OwnState: std::borrow::BorrowMut<State> + Sized {
    fn frame(&self) -> &Snooker {
        let Variant::Snooker(frame) = &self.borrow().variant else { panic!("{} is not snooker", self.borrow().game()) };
        frame
    }

    fn scores(&self) -> [i32; 2] {
        Side::BOTH.map(|side| self.borrow().standing(side).score.unwrap())
    }

    fn fouls(&self) -> [u32; 2] {
        Side::BOTH.map(|side| self.borrow().standing(side).fouls)
    }

    /// The shooter's.
    fn group(&self) -> Option<Group> {
        self.borrow().standing(self.borrow().shooter).group
    }

    fn turns_ended(&self) -> u32 {
        let Variant::ThreeCushion(game) = &self.borrow().variant else {
            panic!("{} counts no turns", self.borrow().game())
        };
        game.turns_ended
    }

    setters! {
        with_group(group: Group): state => *state.variant.fields().groups.unwrap().1 = Some(group.first_if_held_by(state.shooter));
        with_scores(new: [i32; 2]): state => *state.variant.fields().scores.unwrap() = new;
        with_fouls(new: [u32; 2]): state => *state.variant.fields().fouls.unwrap() = new;
        may_push_out(): state => *state.variant.fields().may_push_out.unwrap() = true;
        on_colour(): state => *state.variant.fields().on_colour.unwrap() = true;
        with_free_ball(): state => *state.variant.fields().free_ball.unwrap() = true;
        with_turns_ended(turns: u32): state => *state.variant.fields().turns_ended.unwrap() = turns;
        with_rules(rules: RuleSet): state => (state.house.rules, state.house.calls) = (rules, rules.book().calls);
        with_calls(calls: Calls): state => state.house.calls = calls;
        with_points_to_win(points: u32): state => state.house.points_to_win = points;
        with_most_innings(innings: u32): state => state.house.most_innings = innings;
        with_rack_gap(gap: f64): state => state.house.rack_gap = gap;
    }
}

/// With about half of its dimensions changed, to anywhere within their limits.
pub fn any_table(kind: TableKind, random: &mut random::Random) -> Equipment {
    let mut attempt = || {
        let own = Dimension::ALL.iter().filter(|&&dimension| Equipment::from(kind).measure(dimension).is_some());
        let chosen: Vec<_> = own.filter(|_| random.random()).collect();
        let changes = chosen.into_iter().map(|&dimension| (dimension, random.random_range(dimension.limits())));
        Equipment::new(kind, changes.collect()).ok()
    };
    std::iter::repeat_with(&mut attempt).flatten().next().unwrap()
}
