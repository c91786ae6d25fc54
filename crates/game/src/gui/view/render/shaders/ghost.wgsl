// A ball that is not there: a bubble with a bright rim.

#import ghostball::room::{Placed, project}
#import ghostball::sphere::{Shaded, inside, patch_corner, sight, colour_of}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) position: vec3<f32>,
    @location(1) @interpolate(flat) sphere: vec4<f32>,
    @location(2) @interpolate(flat) colour: vec4<f32>,
}

@vertex
fn vertex(placed: Placed, @location(0) corner: vec3<f32>) -> Fragment {
    let sphere = vec4(placed.origin, length(placed.x));
    let position = patch_corner(sphere, corner.xy);
    return Fragment(project(position), position, sphere, vec4(colour_of(placed.tag), unpack4x8unorm(placed.tag).a));
}

@fragment
fn fragment(in: Fragment) -> Shaded {
    let seen = sight(in.sphere, in.position);
    let rim = inside(length(seen.aside) - 1.0 + 1.3 * seen.pixel, seen.pixel);
    let opacity = mix(0.05 + 0.2 * (1.0 - seen.facing) * (1.0 - seen.facing), 1.0, rim);
    let clip = project(in.sphere.xyz + seen.normal * in.sphere.w);
    return Shaded(vec4(in.colour.rgb, in.colour.a * opacity * seen.cover), clip.z / clip.w);
}
