//! A real stroke: the cue is drawn back and pushed through, by the pointer or a stick.

use glam::DVec2;

/// The least draw that makes a stroke.
const LEAST_DRAW: f64 = 0.12;
/// Seconds before the hit over which its speed is measured.
const DELIVERY: f64 = 0.12;
/// Degrees that the aim is off for each degree that the push is crooked, and the most that counts.
const SLIP: f64 = 0.04;
const MOST_CROOKED: f64 = 30.0;

/// Places are in full pulls from where the cue was taken hold of: x to the shooter's right, and y back.
#[derive(Default)]
pub struct Swing {
    /// Each with its time, from the end of the last backswing.
    places: Vec<(f64, DVec2)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Delivery {
    /// Full pulls a second.
    pub speed: f64,
    /// Degrees anticlockwise from the aim.
    pub slip: f64,
}

impl Swing {
    /// Follows the hand, and gives the stroke once the cue has come through.
    pub fn follow(&mut self, time: f64, place: DVec2) -> Option<Delivery> {
        // The push begins where the cue was furthest back, or after a rest.
        let is_resting = self
            .places
            .iter()
            .rfind(|(earlier, _)| time - earlier > DELIVERY)
            .is_some_and(|(_, then)| then.y <= place.y);
        if is_resting || self.places.first().is_none_or(|(_, start)| place.y >= start.y) {
            self.places.clear();
        }
        self.places.push((time, place));
        let (&(_, start), &(last_time, last)) = (self.places.first()?, self.places.iter().nth_back(1)?);
        if place.y > 0.0 || last.y <= 0.0 || start.y < LEAST_DRAW {
            return None;
        }
        // A frame may carry the cue well past the ball, where its line no longer matters.
        let through = last.lerp(place, last.y / (last.y - place.y)) - start;
        let crooked = libm::atan2(-through.x, -through.y).to_degrees().clamp(-MOST_CROOKED, MOST_CROOKED);
        let &(since, from) =
            self.places.iter().find(|(earlier, _)| time - earlier <= DELIVERY.max(time - last_time))?;
        self.places.clear();
        Some(Delivery { speed: (from.y - place.y) / (time - since), slip: SLIP * crooked })
    }
}

#[cfg(test)]
mod tests {
    use glam::dvec2;

    use super::*;

    /// Draws back to 0.8, rests, and pushes at `speed` with `drift` to the right for each unit forward.
    fn stroke(frames_a_second: f64, speed: f64, drift: f64) -> Delivery {
        let mut swing = Swing::default();
        let place = |time: f64| {
            let pushed = speed * (time - 3.0).max(0.0);
            dvec2(drift * pushed, time.min(0.8) - pushed)
        };
        (0..2000)
            .map(|frame| f64::from(frame) / frames_a_second)
            .find_map(|time| swing.follow(time, place(time)))
            .unwrap()
    }

    #[test]
    fn the_speed_is_the_pushs_at_any_frame_rate() {
        for (rate, speed) in [12.0, 30.0, 144.0].into_iter().flat_map(|rate| [0.5, 2.0, 9.0].map(|speed| (rate, speed)))
        {
            let delivery = stroke(rate, speed, 0.0);
            assert!((delivery.speed / speed - 1.0).abs() < 0.02 && delivery.slip == 0.0, "{rate} {speed} {delivery:?}");
        }
    }

    #[test]
    fn a_push_that_drifts_right_sends_the_ball_right() {
        let [slight, bad] = [0.05, 0.3].map(|drift| stroke(30.0, 2.0, drift).slip);
        assert!(bad < 4.0 * slight && slight < -0.05 && bad > -1.0, "{slight} {bad}");
    }

    #[test]
    fn a_tremble_is_no_stroke() {
        let mut swing = Swing::default();
        assert!(
            (0..200).all(|frame| swing
                .follow(f64::from(frame) / 30.0, DVec2::Y * 0.05 * libm::sin(frame.into()))
                .is_none())
        );
    }
}
