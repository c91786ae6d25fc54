// The room that everything is lit by: a row of three lamps over the table.
#define_import_path ghostball::room

// As in buffers.rs.
const MIRRORED = 24u;

struct View {
    // These two only turn.
    world_from_view: mat4x4<f32>,
    view_from_world: mat4x4<f32>,
    clip_from_view: mat4x4<f32>,
    world_position: vec3<f32>,
    // In pixels.
    height: f32,
    // The centre and radius of each ball that others mirror, and its colour.
    spheres: array<vec4<f32>, MIRRORED>,
    colours: array<vec4<f32>, MIRRORED>,
}

// The axes of a ball or the cue.
struct Placed {
    @location(6) x: vec3<f32>,
    @location(7) y: vec3<f32>,
    @location(8) z: vec3<f32>,
    @location(9) origin: vec3<f32>,
    @location(10) tag: u32,
}

struct Room {
    // Linear colour.
    cloth: vec3<f32>,
    lamp_height: f32,
    // The middle of the cloth, and half its size.
    centre: vec2<f32>,
    half: vec2<f32>,
    walls: vec3<f32>,
    // As in style.rs.
    style: u32,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var<uniform> room: Room;

// From one lamp to the next, in half lengths of the table.
const LAMP_SPACING: f32 = 0.62;
const LAMP_COLOUR: vec3<f32> = vec3(1.0, 0.97, 0.91);

// The middle of lamp -1, 0 or 1.
fn lamp(index: f32) -> vec3<f32> {
    return vec3(room.centre.x + index * LAMP_SPACING * room.half.x, room.centre.y, room.lamp_height);
}

// How brightly the lamps light a level surface: 1 in the middle, and less toward the rails.
fn brightness(point: vec2<f32>) -> f32 {
    let q = (point - room.centre) / room.half;
    let s = q * q;
    let spread = 1.0 + s.x * (0.14 + 0.2 * s.x) + 0.26 * s.y;
    return 1.0 / (spread * spread);
}

// Where most of the light at a point comes from.
fn toward_lamps(point: vec3<f32>) -> vec3<f32> {
    return normalize(vec3((room.centre - point.xy) * vec2(0.55, 1.0), room.lamp_height));
}

// The light on a matt surface: the lamps from above, and the cloth's glow from below.
fn matt(point: vec3<f32>, normal: vec3<f32>) -> vec3<f32> {
    let facing = saturate(dot(normal, toward_lamps(point)) * 0.8 + 0.2);
    let beyond = abs(point.xy - room.centre) - room.half;
    let bounce = room.cloth * (0.45 - 0.45 * normal.z) * saturate(2.0 - 16.0 * max(beyond.x, beyond.y));
    return (LAMP_COLOUR * facing + bounce + 0.04) * (0.25 + 0.75 * brightness(point.xy));
}

// How much of a lamp a ray meets, from 0 to 1. `blur` is the ray's spread in radians.
fn lamps_seen(point: vec3<f32>, ray: vec3<f32>, blur: f32) -> f32 {
    let reach = (room.lamp_height - point.z) / max(ray.z, 0.02);
    let hit = (point.xy + ray.xy * reach - room.centre) / room.half.x;
    let nearest = clamp(round(hit.x / LAMP_SPACING), -1.0, 1.0) * LAMP_SPACING;
    let size = vec2(0.2, 0.13);
    let soft = 0.01 + blur * abs(reach) / room.half.x;
    // A box filter, so that a lamp smaller than the blur dims and does not flicker.
    let offset = abs(hit - vec2(nearest, 0.0));
    let cover = saturate((size - offset) / soft + 0.5) - saturate((-size - offset) / soft + 0.5);
    return cover.x * cover.y * saturate(ray.z * 8.0);
}

// Schlick's approximation, for lacquer and resin.
fn fresnel(cosine: f32) -> f32 {
    let m = 1.0 - saturate(cosine);
    return 0.045 + 0.955 * m * m * m * m * m;
}

// Metres across one pixel, at a point's depth.
fn pixel_size(point: vec3<f32>) -> f32 {
    let depth = dot(view.world_position - point, view.world_from_view[2].xyz);
    return 2.0 * depth / (view.clip_from_view[1][1] * view.height);
}

fn project(point: vec3<f32>) -> vec4<f32> {
    // Relative to the eye, which keeps the precision of a far camera.
    return view.clip_from_view * (view.view_from_world * vec4(point - view.world_position, 0.0) + vec4(0.0, 0.0, 0.0, 1.0));
}

// From -0.5 to 0.5, for each whole-numbered cell.
fn speck(cell: vec2<f32>) -> f32 {
    let whole = bitcast<vec2<u32>>(vec2<i32>(cell));
    return scramble(whole.x * 0x9e3779b1u + whole.y * 0x85ebca77u);
}

fn scramble(seed: u32) -> f32 {
    return f32(bitcast<i32>((seed ^ (seed >> 15u)) * 0x2c1b3c6du)) / 4294967296.0;
}

// Smooth value noise, from -0.5 to 0.5.
fn noise(point: vec2<f32>) -> f32 {
    let cell = floor(point);
    let f = point - cell;
    let t = f * f * (3.0 - 2.0 * f);
    let low = mix(speck(cell), speck(cell + vec2(1.0, 0.0)), t.x);
    let high = mix(speck(cell + vec2(0.0, 1.0)), speck(cell + 1.0), t.x);
    return mix(low, high, t.y);
}
