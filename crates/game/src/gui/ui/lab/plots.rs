//! Speed, spin, momentum and energy over a shot, and saving its numbers.

use std::{ops::RangeInclusive, sync::Arc};

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{self, Color32, Ui, vec2};
use egui_plot::{AxisHints, GridInput, GridMark, HoverPosition, Line, LineStyle, Plot, VLine, uniform_grid_spacer};
use ghostball_physics::{Ball, Stroke};
use ghostball_rules::{Named, Trajectory};

use super::{study::StudiedShot, theme, widgets};
use crate::gui::{
    intent::{Export, Filing, Intent},
    ui::phrases,
    words::named,
};

/// The most balls to have a curve of their own, the even steps of a curve, and the most events to give it corners.
const MOST_BALLS: usize = 5;
const STEPS: u32 = 200;
const MOST_CORNERS: usize = 200;

#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Quantity {
    #[default]
    Speed,
    Spin,
    Energy,
    MomentumX,
    MomentumY,
}

impl Quantity {
    fn unit(self) -> &'static str {
        match self {
            Self::Speed => "m/s",
            Self::Spin => "rad/s",
            Self::Energy => "J",
            Self::MomentumX | Self::MomentumY => "kg·m/s",
        }
    }

    /// Summed over `balls`. It ends when one leaves play, since what that takes away would look like a loss.
    fn of(self, StudiedShot { scene, trajectory, .. }: &StudiedShot, balls: &[usize], time: f64) -> Option<f64> {
        let value = |ball: Ball| match self {
            Self::Speed => ball.velocity.length(),
            Self::Spin => ball.spin.length(),
            Self::Energy => {
                ball.kinetic_energy()
                    + ball.mass * trajectory.constants.gravity * (ball.position.z - ball.radius).max(0.0)
            }
            Self::MomentumX => ball.mass * ball.velocity.x,
            Self::MomentumY => ball.mass * ball.velocity.y,
        };
        balls.iter().map(|&index| trajectory.ball(scene, index, time).map(value)).sum()
    }
}

#[derive(Default)]
pub struct PlotChoice {
    quantity: Quantity,
    is_large: bool,
    /// What the axes were last fitted to. A zoom lasts through changes of the constants, to compare them.
    plotted: Option<(Quantity, Vec<Ball>, Option<Stroke>)>,
}

struct Curve {
    name: String,
    colour: Color32,
    balls: Vec<usize>,
}

/// Gives the time that the player clicked on, if any. `now` is that of the trajectory on the table.
pub fn show(
    ui: &mut Ui,
    form: &mut PlotChoice,
    shot: &StudiedShot,
    now: Option<f64>,
    intents: &mut MessageWriter<Intent>,
) -> Option<f64> {
    if form.is_large {
        let size = ui.ctx().viewport_rect().size() - vec2(70.0, 60.0);
        let modal = egui::Modal::new("large plot".into()).frame(theme::card()).show(ui.ctx(), |ui| {
            ui.set_width(size.x);
            chart(ui, form, shot, now, size.y - 120.0);
        });
        form.is_large &= !modal.should_close();
        return None;
    }
    let sought = chart(ui, form, shot, now, (ui.available_height() - 215.0).clamp(170.0, 340.0));
    export(ui, shot, intents);
    sought
}

pub fn export(ui: &mut Ui, shot: &StudiedShot, intents: &mut MessageWriter<Intent>) {
    ui.label(theme::note(t!("export")));
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 5.0);
        for &what in Export::ALL {
            if ui.button(egui::RichText::new(named("export", what.name())).size(12.5)).clicked() {
                intents.write(Filing::Export(what, Box::new(shot.scene.clone()), Arc::clone(&shot.trajectory)).into());
            }
        }
    });
}

fn chart(ui: &mut Ui, form: &mut PlotChoice, shot: &StudiedShot, now: Option<f64>, height: f32) -> Option<f64> {
    ui.spacing_mut().item_spacing.y = 2.0;
    for row in Quantity::ALL.chunks(if form.is_large { 5 } else { 3 }) {
        widgets::segments(ui, &mut form.quantity, row, |quantity| named("plot", quantity.name()));
    }
    ui.spacing_mut().item_spacing.y = 6.0;
    let (quantity, movers) = (form.quantity, shot.trajectory.movers());
    let own = |&index: &usize| {
        let id = &shot.scene.ids[index];
        Curve { name: phrases::ball_called(id), colour: widgets::path_colour(id), balls: vec![index] }
    };
    let mut curves: Vec<_> = fastest(&shot.trajectory, &movers).iter().map(own).collect();
    let left_out = movers.len() - curves.len();
    if movers.len() > 1 && !matches!(quantity, Quantity::Speed | Quantity::Spin) {
        curves.push(Curve { name: t!("plot-total"), colour: theme::GOOD, balls: movers });
    }
    ui.horizontal_wrapped(|ui| {
        for curve in &curves {
            let line = if curve.balls.len() > 1 { "--" } else { "—" };
            ui.label(theme::note(format!("{line} {}", curve.name)).color(curve.colour));
        }
        if left_out > 0 {
            ui.label(theme::note(t!("plot-left-out", count = left_out)));
        }
    });

    let buttons = |ui: &mut Ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 5.0);
        let size = if form.is_large { t!("plot-smaller") } else { t!("plot-larger") };
        [t!("zoom-in"), t!("zoom-out"), t!("zoom-fit"), size]
            .map(|text| ui.button(egui::RichText::new(text).size(12.5)).clicked())
    };
    let [zooms_in, zooms_out, fits, resizes] = ui.horizontal(buttons).inner;
    form.is_large ^= resizes;
    let plotted = Some((quantity, shot.scene.balls.clone(), shot.scene.shot));
    let fits = fits | (std::mem::replace(&mut form.plotted, plotted) != form.plotted);

    ui.label(theme::note(format!("{}, {}", named("plot", quantity.name()), quantity.unit())));
    let readout = |position: &HoverPosition| {
        let (HoverPosition::NearDataPoint { position, .. } | HoverPosition::Elsewhere { position }) = position;
        let time = position.x.clamp(0.0, shot.trajectory.duration);
        let value = |curve: &Curve| {
            Some(format!("\n{}: {:.3} {}", curve.name, quantity.of(shot, &curve.balls, time)?, quantity.unit()))
        };
        Some(format!("{time:.3} s{}", curves.iter().filter_map(value).collect::<String>()))
    };
    let axis = |hints: AxisHints<'static>, spacing| {
        vec![hints.formatter(tick_label).tick_label_font(egui::FontId::proportional(11.5)).label_spacing(spacing)]
    };
    let plot = Plot::new("lab")
        .id("lab plot".into())
        .height(height)
        .include_y(0.0)
        .allow_scroll(false)
        .label_formatter(readout);
    let plot = plot.custom_x_axes(axis(AxisHints::new_x().label(theme::note(t!("plot-time"))), 24.0..=25.0));
    let plot = plot.custom_y_axes(axis(AxisHints::new_y().min_thickness(30.0), 14.0..=15.0));
    let plot = plot.x_grid_spacer(uniform_grid_spacer(grid_steps)).y_grid_spacer(uniform_grid_spacer(grid_steps));
    let times = sample_times(shot);
    let shown = if fits { plot.reset() } else { plot }.grid_color(theme::LINE).show(ui, |plot| {
        for curve in &curves {
            let points: Vec<_> =
                times.iter().filter_map(|&time| Some([time, quantity.of(shot, &curve.balls, time)?])).collect();
            let style = if curve.balls.len() > 1 { LineStyle::dashed_dense() } else { LineStyle::Solid };
            plot.line(Line::new(&curve.name, points).color(curve.colour).width(1.8).style(style));
        }
        now.into_iter()
            .for_each(|time| plot.vline(VLine::new("", time.max(0.0)).color(theme::MUTED).allow_hover(false)));
        if zooms_in || zooms_out {
            let mut centre = plot.plot_bounds().center();
            centre.x = now.unwrap_or(shot.impacts.first().map_or(centre.x, |impact| impact.time));
            plot.zoom_bounds(vec2(if zooms_in { 2.0 } else { 0.5 }, 1.0), centre);
        }
        // The wheel is taken from the panel, which would scroll.
        let is_hovered = plot.response().hovered();
        let wheel = plot
            .ctx()
            .input_mut(|input| if is_hovered { std::mem::take(&mut input.smooth_scroll_delta.y) } else { 0.0 });
        if wheel != 0.0 {
            plot.zoom_bounds_around_hovered(vec2(libm::expf(0.005 * wheel), 1.0));
        }
        plot.pointer_coordinate()
    });
    super::swipes::is_passing(ui, &shown.response, true);
    shown.inner.filter(|_| shown.response.clicked()).map(|point| point.x.max(0.0))
}

/// Those of `movers` that get a curve.
fn fastest(trajectory: &Trajectory, movers: &[usize]) -> Vec<usize> {
    let top_speed = |ball: usize| {
        trajectory.paths[ball]
            .motions
            .iter()
            .map(|motion| motion.velocity_at(motion.start).length())
            .fold(0.0, f64::max)
    };
    let mut fastest = movers.to_vec();
    fastest.sort_by(|&a, &b| top_speed(b).total_cmp(&top_speed(a)));
    fastest.truncate(MOST_BALLS);
    fastest
}

/// With fives between the powers of ten, which alone may leave an axis with two numbers.
fn grid_steps(input: GridInput) -> [f64; 3] {
    let finest = libm::exp10(libm::log10(input.base_step_size).ceil());
    [finest, 5.0 * finest, 10.0 * finest]
}

/// The plot's own labels lack the decimal that a step of five needs.
fn tick_label(mark: GridMark, _: &RangeInclusive<f64>) -> String {
    let decimals = (-libm::log10(mark.step_size) - 1e-6).ceil() as usize;
    (egui::emath::round_to_decimals(mark.value, decimals) + 0.0).to_string()
}

/// Even steps, and both sides of each event, so that a jump is drawn upright.
fn sample_times(StudiedShot { trajectory, incidents, .. }: &StudiedShot) -> Vec<f64> {
    let corners =
        incidents.iter().take(MOST_CORNERS).flat_map(|incident| [(incident.time - 1e-9).max(0.0), incident.time]);
    let mut times: Vec<_> =
        (0..=STEPS).map(|n| trajectory.duration * f64::from(n) / f64::from(STEPS)).chain(corners).collect();
    times.sort_by(f64::total_cmp);
    times
}
