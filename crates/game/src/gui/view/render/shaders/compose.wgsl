// The table, and with PANELS those over it. Reading a texture is most of a software renderer's
// work here, so a COARSE image is enlarged without smoothing. An HDR one is tone mapped.

@group(0) @binding(0) var table: texture_2d<f32>;
@group(0) @binding(1) var panels: texture_2d<f32>;

// A pixel as a camera's lens shows it: blurred where its alpha is low, and with what spills into it
// from anything brighter than white.
fn through_a_lens(pixel: vec2<f32>) -> vec3<f32> {
    let size = vec2<f32>(textureDimensions(table));
    let own = textureLoad(table, vec2<i32>(pixel), 0);
    var blurred = vec4(own.rgb, 1.0);
    var bloom = vec3(0.0);
    for (var tap = 0.5; tap < 20.0; tap += 1.0) {
        // A sunflower's spiral covers a disc evenly.
        let offset = vec2(cos(2.4 * tap), sin(2.4 * tap)) * sqrt(tap) * size.y / 680.0;
        let near = textureLoad(table, vec2<i32>(clamp(pixel + offset, vec2(0.0), size - 1.0)), 0);
        blurred += vec4(near.rgb, 1.0) * saturate(20.0 * (1.0 - max(own.a, near.a)) - tap);
        bloom += max(near.rgb - 1.2, vec3(0.0));
    }
    return blurred.rgb / blurred.a + 0.007 * bloom;
}

// Colours up to the knee stay as they are. Brighter ones are squeezed under white, and pale as film's do.
fn tone_mapped(light: vec3<f32>) -> vec3<f32> {
    let knee = 0.7;
    let peak = max(max(light.r, light.g), max(light.b, knee));
    let shown = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return mix(vec3(shown), light * shown / peak, 1.0 / (1.0 + 0.3 * (peak - shown)));
}

// Half a step of the screen's brightness either way, which hides the bands in a dark room.
fn dithered(colour: vec3<f32>, pixel: vec2<f32>) -> vec3<f32> {
    let root = sqrt(max(colour, vec3(0.0))) + (fract(dot(pixel, vec2(0.754878, 0.56984))) - 0.5) / 255.0;
    return root * root;
}

@fragment
fn fragment(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
#ifdef COARSE
    var colour = textureLoad(table, vec2<i32>(position.xy * 0.5), 0).rgb;
#else
    var colour = textureLoad(table, vec2<i32>(position.xy), 0).rgb;
#endif
#ifdef HDR
    colour = dithered(tone_mapped(through_a_lens(position.xy)), position.xy);
#endif
#ifdef PANELS
    let over = textureLoad(panels, vec2<i32>(position.xy), 0);
    colour = over.rgb + colour * (1.0 - over.a);
#endif
    return vec4(colour, 1.0);
}
