use macroquad::prelude::{RED, draw_rectangle, next_frame};

#[macroquad::main("Empty")]
async fn main() {
    loop {
        draw_rectangle(0.0, 0.0, 400.0, 600.0, RED);
        next_frame().await;
    }
}
