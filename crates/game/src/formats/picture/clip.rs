//! A shot in motion, from above. The table and each ball are drawn once, and the frames put together from those.

use ghostball_rules::{SHOT_CLOCK, Scene, Trajectory};
use glam::{DVec2, Vec2};
use resvg::tiny_skia::{FilterQuality, Paint, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform};

use super::{
    raster,
    sheet::{Sheet, ball, document},
    undrawable,
};
use crate::{formats::Problem, look::Look};

/// A frame's pixels to one of a diagram's.
const SCALE: f32 = 0.8;
/// Seconds before the hit, and after the balls have stopped.
const LEAD_IN: f64 = 0.6;
const LAST_PICTURE: f64 = 1.2;
/// The entry of a GIF's palette that leaves a pixel as it was.
const UNCHANGED: u8 = 255;

pub struct Clip<'a> {
    trajectory: &'a Trajectory,
    sheet: Sheet,
    table: Pixmap,
    balls: Vec<Pixmap>,
}

impl<'a> Clip<'a> {
    pub const FRAMES_A_SECOND: u16 = 25;

    pub fn new(scene: &Scene, trajectory: &'a Trajectory) -> Result<Self, Problem> {
        if trajectory.movers().is_empty() {
            return Err(Problem::new("shot", "a clip needs a shot, or a ball that moves"));
        }
        let mut sheet = Sheet::of_table(scene, trajectory);
        sheet.add_key(scene, trajectory, false);
        let draw = |(id, own): (&String, &ghostball_physics::Ball)| {
            let radius = own.radius * sheet.scale;
            // In fives, which the scale makes an even number of pixels.
            let middle = DVec2::splat(5.0 * ((radius + 1.0) / 5.0).ceil());
            raster(&document(2.0 * middle, false, &ball(middle, radius, id)), SCALE)
        };
        let balls = scene.ids.iter().zip(&scene.balls).map(draw).collect::<Result<_, _>>()?;
        Ok(Self { trajectory, table: raster(&sheet.finish(), SCALE)?, sheet, balls })
    }

    pub fn size(&self) -> [u32; 2] {
        [self.table.width(), self.table.height()]
    }

    fn pixel(&self, ball: usize, time: f64) -> Option<Vec2> {
        let motion = self.trajectory.paths[ball].at(time);
        let is_up = motion.phase != ghostball_physics::Phase::Gone;
        is_up.then(|| self.sheet.place(motion.position_at(time).truncate()).as_vec2() * SCALE)
    }

    /// Gives each frame as RGBA. The balls leave trails.
    pub fn each_frame<E>(&self, mut take: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
        let (end, rate) = (self.trajectory.duration.min(SHOT_CLOCK), f64::from(Self::FRAMES_A_SECOND));
        let (mut cloth, mut frame, mut before) = (self.table.clone(), self.table.clone(), 0.0);
        for number in 0..((LEAD_IN + end + LAST_PICTURE) * rate) as u32 {
            let time = (f64::from(number) / rate - LEAD_IN).clamp(0.0, end);
            if number == 0 || time > before {
                self.draw_trails(&mut cloth, before, time);
                frame.data_mut().copy_from_slice(cloth.data());
                self.draw_balls(&mut frame, time);
            }
            take(frame.data())?;
            before = time;
        }
        Ok(())
    }

    fn draw_trails(&self, cloth: &mut Pixmap, from: f64, to: f64) {
        for path in &self.trajectory.paths {
            let (mut trail, mut paint) = (PathBuilder::new(), Paint::default());
            for point in path.lines(from, to).flat_map(|(_, points)| points) {
                let Vec2 { x, y } = self.sheet.place(point.truncate()).as_vec2() * SCALE;
                if trail.is_empty() { trail.move_to(x, y) } else { trail.line_to(x, y) }
            }
            let ([red, green, blue], Some(trail)) = (Look::of(&path.id).path_colour(), trail.finish()) else {
                continue;
            };
            paint.set_color_rgba8(red, green, blue, 255);
            cloth.stroke_path(&trail, &paint, &Stroke::default(), Transform::identity(), None);
        }
    }

    fn draw_balls(&self, frame: &mut Pixmap, time: f64) {
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        for (index, ball) in self.balls.iter().enumerate() {
            let Some(corner) = self.pixel(index, time).map(|centre| centre - ball.width() as f32 / 2.0) else {
                continue;
            };
            frame.draw_pixmap(0, 0, ball.as_ref(), &paint, Transform::from_translate(corner.x, corner.y), None);
        }
    }

    /// Each frame holds only the rows that have changed.
    pub fn gif(&self) -> Result<Vec<u8>, Problem> {
        let mut sample = self.table.clone();
        self.draw_trails(&mut sample, 0.0, self.trajectory.duration.min(SHOT_CLOCK));
        self.draw_balls(&mut sample, 0.0);
        let (mut palette, [width, height]) = (Palette::of(sample.data()), self.size().map(|side| side as u16));
        let mut encoder =
            gif::Encoder::new(Vec::new(), width, height, palette.colours.as_flattened()).map_err(undrawable)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(undrawable)?;

        let (mut shown, row) = (vec![0; sample.data().len()], 4 * usize::from(width));
        let write = |rgba: &[u8]| {
            let has_changed = |&line: &usize| rgba[line * row..][..row] != shown[line * row..][..row];
            let top = (0..height.into()).find(has_changed).unwrap_or(0);
            let rows = 1 + (top..height.into()).rfind(has_changed).unwrap_or(top) - top;
            let [now, before] = [rgba, &shown].map(|frame| frame[top * row..][..rows * row].as_chunks::<4>().0);
            let entry =
                |(now, before): (&[u8; 4], &[u8; 4])| if now == before { UNCHANGED } else { palette.nearest(now) };
            let entries = Vec::from_iter(now.iter().zip(before).map(entry));
            let frame = gif::Frame::from_indexed_pixels(width, rows as u16, entries, Some(UNCHANGED));
            shown.copy_from_slice(rgba);
            let (delay, dispose) = (100 / Self::FRAMES_A_SECOND, gif::DisposalMethod::Keep);
            encoder.write_frame(&gif::Frame { top: top as u16, delay, dispose, ..frame })
        };
        self.each_frame(write).map_err(undrawable)?;
        encoder.into_inner().map_err(undrawable)
    }
}

/// A picture's commonest colours. A general quantiser would spend them all on the cloth, and none on a ball.
struct Palette {
    colours: [[u8; 3]; 256],
    /// The entry for each cell of similar colours, once it has been looked for.
    entries: Vec<Option<u8>>,
}

impl Palette {
    const CELLS: usize = 1 << 15;

    fn cell(pixel: &[u8; 4]) -> usize {
        pixel[..3].iter().fold(0, |cell, &part| cell << 5 | usize::from(part >> 3))
    }

    fn of(rgba: &[u8]) -> Self {
        let mut cells = vec![(0, [0u32; 3]); Self::CELLS];
        for pixel in rgba.as_chunks::<4>().0 {
            let (count, sums) = &mut cells[Self::cell(pixel)];
            (*count, *sums) = (*count + 1, std::array::from_fn(|part| sums[part] + u32::from(pixel[part])));
        }
        cells.sort_unstable_by(|a, b| b.cmp(a));
        let colours = std::array::from_fn(|entry| cells[entry].1.map(|sum| (sum / cells[entry].0.max(1)) as u8));
        Self { colours, entries: vec![None; Self::CELLS] }
    }

    fn nearest(&mut self, pixel: &[u8; 4]) -> u8 {
        let distance = |&entry: &u8| -> u32 {
            self.colours[usize::from(entry)].iter().zip(pixel).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum()
        };
        *self.entries[Self::cell(pixel)].get_or_insert_with(|| (0..UNCHANGED).min_by_key(distance).unwrap_or(0))
    }
}
