//! The crate as a newcomer meets it, through its prelude and Bevy's.

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::{prelude::*, schedule::ScheduleLabel};
use bevy_reflect::{GetPath, Reflect};
use bevy_time::prelude::*;
use ghostball_physics::{Error, TOUCHING, prelude::*};
use glam::{DVec3, dvec2, dvec3};

use crate::{
    random,
    scene::{R, ball},
};

/// An app with one ball that moves, in which each frame takes a tenth of a second.
fn app(plugin: PhysicsPlugin) -> (App, Entity) {
    let mut app = App::new();
    let world = app.add_plugins(plugin).world_mut();
    world.resource_mut::<Time>().advance_by(Duration::from_millis(100));
    let ball = world.spawn((Position::default(), Velocity(DVec3::X))).id();
    (app, ball)
}

#[test]
fn the_prelude_leaves_the_name_event_to_bevy() {
    #[derive(Event)]
    struct Chalked;
    fn trigger<'a>(world: &mut World, event: impl Event<Trigger<'a>: Default>) {
        world.trigger(event);
    }
    let (mut app, _) = app(PhysicsPlugin::default());
    trigger(app.world_mut(), Chalked);
    assert!(app.world().contains_resource::<Messages<PhysicsEvent<Entity>>>());
}

#[test]
fn the_plugin_runs_in_its_own_schedule_and_no_other() {
    let schedules = [PreUpdate.intern(), Update.intern(), FixedUpdate.intern()];
    for schedule in schedules {
        for (plugin, own) in [(PhysicsPlugin::default(), schedules[0]), (PhysicsPlugin::new(FixedUpdate), schedules[2])]
        {
            let (mut app, ball) = app(plugin);
            app.init_schedule(schedule).world_mut().run_schedule(schedule);
            assert_eq!(app.world().get::<Position>(ball).unwrap().0.x > 0.0, schedule == own, "{schedule:?}");
        }
    }
}

#[test]
fn components_can_be_edited_by_reflection() {
    let (mut position, mut bed) = (Position::default(), Bed::new(dvec2(2.0, 1.0), 0.04));
    *position.path_mut::<f64>(".0.y").unwrap() = 0.5;
    *bed.path_mut::<f64>("size.x").unwrap() = 3.0;
    assert_eq!((position.0.y, bed), (0.5, Bed::new(dvec2(3.0, 1.0), 0.04)));

    fn reflects<T: Reflect + Component>() {}
    let _ = [reflects::<Velocity>, reflects::<Spin>, reflects::<Radius>, reflects::<Mass>, reflects::<OutOfPlay>];
    let _ = [reflects::<Wall>, reflects::<Post>, reflects::<Pocket>];
}

#[test]
fn a_checked_start_names_the_ball_at_fault() {
    let mut simulation = Simulation::new(&Table::pool_9ft(), &Constants::default()).unwrap();
    let mut start = |change: fn(&mut Ball)| {
        let mut balls = [ball(0.5, 0.5), ball(1.0, 0.5)];
        change(&mut balls[1]);
        simulation.try_start(&balls)
    };
    assert_eq!(start(|ball| ball.spin.z = f64::NAN), Err(Error::NotFinite(1)));
    assert_eq!(start(|ball| ball.mass = f64::INFINITY), Err(Error::NotFinite(1)));
    assert_eq!(start(|ball| ball.radius = 0.0), Err(Error::NoSize(1)));
    assert_eq!(start(|ball| ball.mass = -1.0), Err(Error::NoMass(1)));
    assert_eq!(start(|ball| ball.position = dvec3(0.5 + 1.9 * R, 0.5, 0.0)), Err(Error::Overlap(0, 1)));
    assert_eq!(start(|ball| ball.position.y = 0.9 * R), Err(Error::InObstacle(1)));
    assert_eq!(start(|ball| ball.position.x = 0.5 + 2.0 * R - TOUCHING), Ok(()));
    assert_eq!(start(|ball| ball.position.y = R), Ok(()));
    assert_eq!(start(|ball| ball.position = dvec3(0.5, 0.5, 4.0 * R)), Ok(()));
    assert!(simulation.is_moving());
}

#[test]
fn a_contact_between_balls_says_where_both_were() {
    let mut contacts = 0;
    for seed in 0..20 {
        let mut simulation = random::break_shot(seed).start();
        while let Some(events) = simulation.step(60.0).unwrap().map(<[_]>::to_vec) {
            for event in events {
                let other = if let EventKind::Ball(other) = event.kind { Some(other) } else { None };
                assert_eq!(event.other_position.is_some(), other.is_some());
                if let Some((other, position)) = other.zip(event.other_position) {
                    assert!((simulation.ball(other, event.time).position - position).truncate().length() < TOUCHING);
                    contacts += 1;
                }
            }
        }
    }
    assert!(contacts > 100);
}
