// How cloth, wood, metal, leather and the room take the light.
#define_import_path ghostball::surface

#import ghostball::room::{view, brightness, matt, lamps_seen, fresnel, noise, speck, LAMP_COLOUR}

// In the order of `Surface` in triangles.rs.
const BED = 0u;
const CLOTH = 1u;
const WOOD = 2u;
const METAL = 3u;
const LEATHER = 4u;
// From here on they come with their light.
const UNLIT = 5u;
const BOARDS = 6u;
const PANELLING = 7u;
const CARPET = 8u;
const BRICK = 9u;

// The nap of the cloth, as a factor near 1. Each scale fades out before it would shimmer:
// `footprint` is the metres of surface in a pixel.
fn nap(point: vec2<f32>, footprint: f32) -> f32 {
    var factor = 1.0;
    var at = point;
    var cells = 340.0;
    var strength = 0.14;
    // A loop, because a software renderer runs both sides of a branch but does leave a loop early.
    loop {
        at = vec2(at.x * 0.8 + at.y * 0.6, at.y * 0.8 - at.x * 0.6);
        factor += strength * noise(at * cells) * saturate(1.55 - 0.75 * footprint * cells);
        cells *= 3.6;
        strength *= 2.0;
        continuing {
            break if cells * max(footprint, 0.0008) > 2.0;
        }
    }
    return factor;
}

// `uv` is in metres along and across the grain.
fn grain(uv: vec2<f32>, footprint: f32) -> vec3<f32> {
    let figure = noise(uv * vec2(2.6, 26.0));
    let streaks = noise(vec2(uv.x * 7.0, uv.y * 210.0 + figure * 9.0)) * saturate(1.7 - footprint * 220.0);
#ifdef FINE
    let pores = noise(vec2(uv.x * 70.0, uv.y * 900.0 + figure * 38.0)) * saturate(1.5 - footprint * 800.0);
#else
    let pores = 0.0;
#endif
    return 1.0 + (0.6 * figure + 0.6 * streaks + 0.45 * pores) * vec3(1.0, 1.3, 1.3);
}

fn brushing(uv: vec2<f32>, footprint: f32) -> f32 {
    return 1.0 + 0.16 * noise(uv * vec2(20.0, 900.0)) * saturate(1.5 - footprint * 700.0);
}

// Boards of different tones, with dark seams.
fn boards(point: vec2<f32>, footprint: f32) -> f32 {
    let across = point.y * 7.5;
    let along = point.x * 0.7 + floor(across) * 0.38;
    let seam = min((0.5 - abs(fract(across) - 0.5)) / 7.5, (0.5 - abs(fract(along) - 0.5)) / 0.7);
    let near = saturate(1.3 - footprint * 25.0);
    return 1.0 + near * (0.45 * speck(floor(vec2(along, across))) - 0.55 * saturate(1.0 - seam / (0.002 + footprint)));
}

// Oak panels under a rail, and striped paper above. `uv` is in metres along the wall and up it.
fn panelling(uv: vec2<f32>, footprint: f32) -> vec3<f32> {
    let inset = min(0.27 - abs(fract(uv.x * 1.5) - 0.5) / 1.5, 0.34 - abs(uv.y - 0.55));
    let moulding = saturate((0.014 - abs(inset)) / footprint + 0.5);
    let rail = saturate((0.03 - abs(uv.y - 1.03)) / footprint + 0.5);
    let oak = vec3(0.045, 0.02, 0.009) * (1.0 - 0.3 * saturate(inset / footprint) + 0.7 * moulding + 0.9 * rail);
    let paper = vec3(0.018, 0.036, 0.04) * (1.0 + 0.2 * saturate((abs(fract(uv.x * 6.0) - 0.5) - 0.25) / (6.0 * footprint) + 0.5));
    return mix(oak, paper, saturate((uv.y - 1.06) / footprint + 0.5));
}

// A faint trellis, woven in.
fn carpet(point: vec2<f32>, footprint: f32) -> f32 {
    let cell = abs(fract(vec2(point.x + point.y, point.x - point.y) * 2.2) - 0.5);
    let trellis = saturate((max(cell.x, cell.y) - 0.465) / (3.0 * footprint + 0.02) + 0.5);
    return 1.0 + saturate(1.3 - footprint * 25.0) * (0.22 * trellis + 0.16 * speck(floor(point * 160.0)) * saturate(1.5 - footprint * 200.0));
}

// `uv` is in metres along the wall and up it.
fn bricks(uv: vec2<f32>, footprint: f32) -> vec3<f32> {
    let course = uv.y * 13.0;
    let along = uv.x * 4.4 + floor(course) * 0.5;
    let joint = min((0.5 - abs(fract(course) - 0.5)) / 13.0, (0.5 - abs(fract(along) - 0.5)) / 4.4);
    let brick = vec3(0.06, 0.02, 0.012) * (1.0 + 0.8 * speck(floor(vec2(along, course))));
    return mix(vec3(0.02, 0.016, 0.013), brick, saturate((joint - 0.005) / footprint + 0.5));
}

// The glow of the lampshades and the ceiling, which gives a polished surface its shape where it
// mirrors no lamp.
fn glow(ray: vec3<f32>) -> f32 {
    let ring = saturate(1.0 - abs(ray.z - 0.62) * 3.4);
    return 0.12 * saturate(ray.z + 0.3) + ring * ring * (0.75 + 0.45 * (ray.y - ray.x));
}

fn lit(kind: u32, colour: vec3<f32>, point: vec3<f32>, normal: vec3<f32>) -> vec3<f32> {
    if kind >= UNLIT {
        return colour;
    }
    if kind == BED {
#ifdef HDR
        // Seen at a slant, the tips of the fibres catch the light.
        let slant = 1.0 - saturate(normalize(view.world_position - point).z);
        return (colour + (0.5 * colour + 0.03) * pow(slant, 5.0)) * brightness(point.xy);
#else
        return colour * brightness(point.xy);
#endif
    }
    let light = matt(point, normal);
    if kind == CLOTH {
        return colour * light;
    }
    let ray = normalize(point - view.world_position);
    let mirrored = reflect(ray, normal);
    let glance = fresnel(-dot(ray, normal));
    let lamps = LAMP_COLOUR * lamps_seen(point, mirrored, select(0.6, 0.3, kind == WOOD));
    if kind == WOOD {
        return colour * light + glance * (lamps * 6.0 + LAMP_COLOUR * glow(mirrored) * 0.9 * (1.0 - glance) * normal.z);
    }
    if kind == METAL {
        // Brushed metal spreads the lamps into a broad sheen.
        let sheen = saturate(dot(mirrored, normalize(vec3(-0.25, 0.3, 1.0))));
        return colour * (light * 0.22 + glow(mirrored) * 1.2 + lamps * 2.0 + 0.5 * pow(sheen, 14.0));
    }
    return colour * (light + lamps * 6.0 + glow(mirrored) * 1.6);
}
