// A ball. With HDR it mirrors the other balls, and they shade it.

#import ghostball::room::{view, Placed, room, brightness, toward_lamps, lamps_seen, fresnel, project, LAMP_COLOUR, MIRRORED}
#import ghostball::sphere::{Shaded, inside, patch_corner, sight, colour_of}

@group(0) @binding(2) var digits: texture_2d<f32>;
@group(0) @binding(3) var digits_sampler: sampler;

// As in `BallLook::tag`.
const DOTTED = 127u;
const VALUED = 100u;
const FIRST_STRIPE = 9u;
// As in digits.rs: a cell's side, and the distance that a full texel stands for, in digit heights.
const CELL = 1.6;
const RANGE = 0.5;

const IVORY = vec3(0.9, 0.86, 0.74);
const INK = vec3(0.004);
// In ball radii. Both are larger than life: the number's disc to be read from overhead, and the
// stripe so that it shows from every side.
const DISC = 0.54;
const STRIPE = 0.65;
// Pixels of radius under which a stripe has no room for a disc.
const SMALL = 19.0;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) position: vec3<f32>,
    @location(1) @interpolate(flat) sphere: vec4<f32>,
    @location(2) @interpolate(flat) x_axis: vec3<f32>,
    @location(3) @interpolate(flat) y_axis: vec3<f32>,
    @location(4) @interpolate(flat) colour: vec3<f32>,
    @location(5) @interpolate(flat) tag: u32,
}

@vertex
fn vertex(placed: Placed, @location(0) corner: vec3<f32>) -> Fragment {
    let sphere = vec4(placed.origin, length(placed.x));
    let position = patch_corner(sphere, corner.xy);
    let colour = colour_of(placed.tag);
    return Fragment(project(position), position, sphere, placed.x / sphere.w, placed.y / sphere.w, colour, placed.tag >> 24u);
}

fn number_ink(number: u32, point: vec2<f32>, pixel: f32) -> f32 {
    var height = 0.62;
    var digit = number;
    var at = point / height;
    if number >= 10u {
        height = 0.5;
        at = point / height;
        // A leading 1 is narrow, so the pair moves left to stay in the middle.
        at.x += select(0.0, 0.05, number < 20u && number != 11u);
        let tens = at.x < -0.04;
        digit = select(number % 10u, number / 10u % 10u, tens);
        at.x = (at.x + select(-0.36, 0.36, tens)) * 1.12;
    }
    let cell = clamp(vec2(at.x, -at.y) / CELL + 0.5, vec2(0.02), vec2(0.98));
    let distance = textureSampleLevel(digits, digits_sampler, vec2((f32(digit) + cell.x) / 10.0, cell.y), 0.0).r * RANGE;
    var ink = inside((0.108 - distance) * height, pixel * 0.85);
    if number == 6u || number == 9u {
        ink = max(ink, inside(0.022 - length(vec2(max(abs(point.x) - 0.12, 0.0), point.y + 0.45)), pixel) * saturate(0.05 / pixel));
    }
    return ink;
}

// The colour at `point` on the unit ball, in its own axes.
fn paint(point: vec3<f32>, colour: vec3<f32>, pattern: u32, pixel: f32) -> vec3<f32> {
    if pattern == 0u {
        return colour;
    }
    if pattern == DOTTED {
        let size = abs(point);
        let along = max(size.x, max(size.y, size.z));
        let dots = select(vec3(0.55, 0.012, 0.015), IVORY, colour.g < 0.2);
        return mix(colour, dots, inside(0.15 - sqrt(saturate(1.0 - along * along)), pixel));
    }
    // The smaller the ball is drawn, the more of it its number takes.
    let far = smoothstep(0.03, 0.085, pixel);
    let is_stripe = pattern >= FIRST_STRIPE && pattern < VALUED;
    // Then its number is on the colour itself, which also tells it from a solid without colour.
    let is_bare = pattern > VALUED || (is_stripe && pixel * SMALL > 1.0);
    let size = select(select(1.0 + 0.3 * far, 1.3 + 0.25 * far, is_bare), 0.8 + 0.85 * far, pattern > VALUED);
    let ink = number_ink(pattern % VALUED, vec2(point.x * sign(point.z), point.y) / size, pixel / size);
    // Yellow is as light as ivory, so a stripe has dark edges.
    let depth = select(1.0, STRIPE - 0.05 * far - abs(point.y), is_stripe);
    let edged = colour * mix(0.25, 1.0, inside(depth - max(0.025, 0.6 * pixel), pixel));
    let disc = select(inside(DISC + 0.06 * far - length(point.xy), pixel), 0.0, is_bare);
    let ground = mix(mix(IVORY, edged, inside(depth, pixel)), IVORY, disc);
    return mix(ground, select(INK, vec3(1.0), is_bare && colour.g < 0.2), ink);
}

// What the ball mirrors besides the lamps: the cloth with the ball's own shadow, the rails, and the room.
fn surroundings(point: vec3<f32>, ray: vec3<f32>, sphere: vec4<f32>, blur: f32) -> vec3<f32> {
    let reach = max(point.z, 0.0) / max(-ray.z, 1e-3);
    let hit = point.xy + ray.xy * reach;
    let shadow = smoothstep(0.6, 1.7, distance(hit, sphere.xy) / sphere.w);
    let cloth = room.cloth * (0.15 + 0.85 * shadow) * brightness(sphere.xy) * 1.5;
    let beyond = abs(hit - room.centre) - room.half;
    let walls = room.walls * smoothstep(0.0, 0.25, ray.z + 0.5 * blur) + LAMP_COLOUR * 0.35 * saturate(ray.z) * ray.z;
    return mix(walls, cloth, inside(-0.01 - ray.z, blur) * inside(-max(beyond.x, beyond.y), 0.05));
}

#ifdef HDR
struct Neighbours {
    // The nearest ball along a ray, and how much of the ray it takes.
    mirrored: vec4<f32>,
    // The share of the light that they leave.
    open: f32,
}

// It has no branch, which Mesa's software driver would compile again in every frame.
fn neighbours(point: vec3<f32>, normal: vec3<f32>, ray: vec3<f32>, centre: vec3<f32>, blur: f32) -> Neighbours {
    var found = Neighbours(vec4(0.0), 1.0);
    var nearest = 1e3;
    for (var index = 0u; index < MIRRORED; index++) {
        let sphere = view.spheres[index];
        let radius = max(sphere.w, 1e-6);
        let is_other = step(1e-5, min(distance(sphere.xyz, centre), sphere.w));
        let toward = sphere.xyz - point;
        let nearness = radius * inverseSqrt(max(dot(toward, toward), radius * radius));
        found.open *= 1.0 - 0.85 * is_other * saturate(dot(normal, toward) / radius * nearness) * nearness * nearness;
        let along = dot(toward, ray);
        let aside = (ray * along - toward) / radius;
        let edge = 0.02 + blur * abs(along) / radius;
        let cover = is_other * step(0.0, along) * step(along, nearest) * inside(1.0 - length(aside), edge) * saturate(1.5 / edge);
        let up = aside.z - ray.z * sqrt(saturate(1.0 - dot(aside, aside)));
        found.mirrored = mix(found.mirrored, vec4(view.colours[index].rgb * (1.1 + 0.9 * clamp(up, -1.0, 1.0)), 1.0), cover);
        nearest = select(nearest, along, cover > 0.5);
    }
    return found;
}
#endif

@fragment
fn fragment(in: Fragment) -> Shaded {
    let centre = in.sphere.xyz;
    let radius = in.sphere.w;
    let seen = sight(in.sphere, in.position);
    if seen.cover <= 0.0 {
        discard;
    }
    let ray = seen.ray;
    let normal = seen.normal;
    let facing = seen.facing;
    let pixel = seen.pixel;
    let point = centre + normal * radius;

    let own = vec3(dot(normal, in.x_axis), dot(normal, in.y_axis), dot(normal, cross(in.x_axis, in.y_axis)));
    let albedo = paint(own, in.colour, in.tag & 127u, pixel);

    // Light spreads inside resin, so it wraps well round the ball.
    let lit = saturate(dot(normal, toward_lamps(centre)) * 0.66 + 0.34);
    let level = 0.7 + 0.3 * brightness(centre.xy);
    let bounce = (room.cloth * 0.55 + 0.08) * (0.5 - 0.5 * normal.z) * saturate(1.15 + normal.z);
    // The room behind the player keeps the side of a ball that is aimed at from going grey.
    let fill = 0.015 + 0.42 * facing * (1.0 - lit);
    var colour = albedo * (LAMP_COLOUR * lit * (0.45 + 0.65 * lit) + bounce + fill) * level;

    // From straight above the lamps would hide the number, so their image is moved aside.
    let overhead = smoothstep(0.85, 0.99, -ray.z);
    let leaning = normalize(normal + vec3(0.45, -0.72, 0.0) * overhead);
    let blur = 2.0 * pixel / facing;
    // Elsewhere it is faint on the number, where it would read as part of a digit.
    let clear = select(smoothstep(0.58, 0.72, length(own.xy)), 1.0, (in.tag & 127u) % DOTTED == 0u);
    let lamps = lamps_seen(point, reflect(ray, leaning), blur) * (0.06 + 0.94 * clear);
    var around = surroundings(point, reflect(ray, normal), in.sphere, blur);
#ifdef HDR
    let near = neighbours(point, normal, reflect(ray, normal), centre, blur);
    around = around * (1.0 - near.mirrored.a) + near.mirrored.rgb;
    colour *= near.open;
    // More than resin's, as a camera that is set for the cloth would show it.
    let glance = fresnel(facing) + 0.04 * (1.0 - overhead);
    let glare = 3.0 - 1.5 * overhead;
#else
    let glance = fresnel(facing);
    let glare = 1.0;
#endif
    colour = colour * (1.04 - glance) + glance * around;
    // Fine scratches spread a haze round each lamp's image.
    let halo = lamps_seen(point, reflect(ray, leaning), blur + 0.55);
    colour = colour * (1.0 - 0.12 * halo) + LAMP_COLOUR * (lamps * glare * (1.0 + glance) + 0.1 * halo);

    // Down a pocket, or under the table, it leaves the light.
    let dusk = saturate(1.0 + point.z / (2.6 * radius));
    colour *= dusk * dusk;

    var opacity = seen.cover;
    if in.tag >= 128u {
        // Hatched as well as red, so that it is not told by colour alone.
        let hatch = inside(abs(fract(dot(seen.aside, view.world_from_view[0].xyz + view.world_from_view[1].xyz) * 1.3) - 0.5) - 0.25, pixel * 1.8);
        colour = mix(colour, vec3(0.75, 0.02, 0.015), 0.45 + 0.5 * hatch);
        opacity *= 0.8;
    }
    let clip = project(point);
    return Shaded(vec4(colour, opacity), clip.z / clip.w);
}
