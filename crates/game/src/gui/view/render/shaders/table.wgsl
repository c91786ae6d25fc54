// The table and the room. There is one pipeline for each SURFACE_KIND, because a software renderer runs
// both sides of a branch. With LIP it draws the cloth round a pocket's hole. The finest textures
// cost such a renderer a tenth of its time, so they come only with FINE.

#import ghostball::room::{room, project}
#import ghostball::surface::{lit, nap, grain, brushing, boards, panelling, carpet, bricks}
#import ghostball::surface::{BED, CLOTH, WOOD, METAL, BOARDS, PANELLING, CARPET, BRICK}

struct Vertex {
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    @location(5) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    @location(3) colour: vec3<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    return Fragment(project(in.position), in.position, in.normal, in.uv, in.colour.rgb);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let kind = u32(#{SURFACE_KIND});
    let dx = dpdx(in.position);
    let dy = dpdy(in.position);
    let footprint = sqrt(0.5 * (dot(dx, dx) + dot(dy, dy)));

    var colour = in.colour;
    if kind == BED || kind == CLOTH {
#ifdef FINE
        colour *= nap(in.position.xy + in.position.z, footprint);
#endif
    } else if kind == WOOD {
        colour *= grain(in.uv, footprint);
    } else if kind == METAL {
        colour *= brushing(in.uv, footprint);
    } else if kind == BOARDS {
        colour *= boards(in.position.xy, footprint);
    } else if kind == CARPET {
        colour *= carpet(in.position.xy, footprint);
    } else if kind == BRICK {
        colour *= bricks(in.uv, footprint);
    } else if kind == PANELLING {
        colour *= panelling(in.uv, footprint);
    }
    colour = lit(kind, colour, in.position, normalize(in.normal));

#ifdef LIP
    // `uv` is in radii from the middle of the hole. The cloth darkens as it turns down.
    let reach = length(in.uv);
    let alpha = saturate((reach - 1.0) / length(vec2(dpdx(reach), dpdy(reach))) + 0.5);
    if alpha <= 0.0 {
        discard;
    }
    return vec4(colour * (0.45 + 0.55 * smoothstep(0.98, 1.14, reach)), alpha);
#else
    // What is far from the table is out of focus, which `compose.wgsl` reads from here.
    let beyond = abs(in.position.xy - room.centre) - room.half;
    return vec4(colour, 1.0 - smoothstep(0.7, 2.4, max(beyond.x, beyond.y)));
#endif
}
