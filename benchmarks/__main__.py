"""Every measurement. Those of the window need a screen of 1920 × 1080, or a virtual one."""

from benchmarks import engine, frozen, history, launch, review, table
from tablekeep.games import GAME_IDS


def main() -> None:
    usable, pictured, empty = launch.launch_seconds()
    print(
        f"Launch: {usable:.2f} s to the home screen ({usable / empty:.2f} × an empty window's "
        f"{empty:.2f} s), and {pictured:.2f} s ({pictured / empty:.2f} ×) with its covers"
    )
    memory = table.memory_mib()  # before the other measurements leave anything behind
    every_fifth = ", ".join(f"{mib:.0f}" for mib in memory[4::5])
    print(f"Memory: at most {max(memory):.0f} MiB; after every fifth game {every_fifth}")
    for game_id in GAME_IDS:
        click, clicks, frame, frames = table.click_and_frame_ms(game_id)
        print(
            f"Window, {game_id}: {click:.0f} ms a click (of {clicks}) and {frame:.1f} ms a frame "
            f"(of {frames}), at the 95th percentile"
        )
    review.report()
    history.report()
    engine.report()
    frozen.report()


if __name__ == "__main__":
    main()
