// A sphere, ray-traced on a patch that faces the eye, so that its outline is round and smooth.

#define_import_path ghostball::sphere

#import ghostball::room::{view, pixel_size}

struct Shaded {
    @location(0) colour: vec4<f32>,
    @builtin(frag_depth) depth: f32,
}

// What a pixel sees of a sphere. Lengths are in its radii.
struct Sight {
    ray: vec3<f32>,
    // From the centre to where the ray passes nearest.
    aside: vec3<f32>,
    pixel: f32,
    cover: f32,
    // The cosine between the normal and the eye.
    facing: f32,
    normal: vec3<f32>,
}

// 1 where `depth` is positive, with an edge one `pixel` wide.
fn inside(depth: f32, pixel: f32) -> f32 {
    return saturate(depth / pixel + 0.5);
}

fn patch_corner(sphere: vec4<f32>, corner: vec2<f32>) -> vec3<f32> {
    let to_eye = view.world_position - sphere.xyz;
    let right = normalize(cross(view.world_from_view[1].xyz, to_eye));
    let up = normalize(cross(to_eye, right));
    let outline = sphere.w * inverseSqrt(max(1.0 - sphere.w * sphere.w / dot(to_eye, to_eye), 0.01));
    return sphere.xyz + (right * corner.x + up * corner.y) * (outline + abs(pixel_size(sphere.xyz)));
}

fn sight(sphere: vec4<f32>, position: vec3<f32>) -> Sight {
    let ray = normalize(position - view.world_position);
    let offset = (position - sphere.xyz) / sphere.w;
    let aside = offset - ray * dot(offset, ray);
    let pixel = pixel_size(sphere.xyz) / sphere.w;
    // The outermost pixel is shaded as its middle would be, not as the very rim.
    let facing = sqrt(max(1.0 - dot(aside, aside), pixel * 0.7));
    return Sight(ray, aside, pixel, inside(1.0 - length(aside), pixel), facing, normalize(aside - ray * facing));
}

// The first three bytes of a tag.
fn colour_of(tag: u32) -> vec3<f32> {
    return pow((unpack4x8unorm(tag).rgb + 0.055) / 1.055, vec3(2.4));
}
