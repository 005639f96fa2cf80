# shellcheck shell=bash disable=SC2154 # scripts/bench sets the options and the folders
# scripts/bench window: see docs/performance.md.

# Sets `player` to the command that draws in this way, with nothing stored.
choose_player() {
    case $1 in
    default) player=("$build/fc8") ;;
    opengl) player=("$build/fc8" -software_blit 0) ;;
    peer) player=("$(realpath "$peer")" -software_blit 1) ;;
    peer_unaccelerated)
        player=(env SDL_FRAMEBUFFER_ACCELERATION=0 "$(realpath "$peer")" -software_blit 1)
        ;;
    esac
    rm -rf "$work/saves"
    player+=(-home "$work/saves" -windowed 1 -width 720 -height 720 -window_x 0 -window_y 0)
}

server_nanoseconds() {
    cat "/proc/$server"/task/*/schedstat | awk '{ sum += $1 } END { printf "%.0f", sum }'
}

# time_playing ARGUMENT...: the player's CPU seconds, its wake-ups a second, and the server's seconds.
time_playing() {
    local before figures
    before=$(server_nanoseconds)
    figures=$("$build/bench/time_command" timeout --preserve-status 10 "${player[@]}" "$@")
    echo "$figures $(($(server_nanoseconds) - before))" |
        awk '{ print $2 / 1e3, $4 * 1e3 / $1, $5 / 1e9 }'
}

# time_keys ARGUMENT...: the mean and the most ticks from a key to its picture.
time_keys() {
    local status=0
    "${player[@]}" "$@" &
    sleep 2
    "$build/bench/time_key" || status=$?
    kill $! && wait $!
    return $status
}

# bench_window_cart NAME SHOWS_KEYS ARGUMENT...: a line for each way.
bench_window_cart() {
    local way round keys=''
    for way in "${ways[@]}"; do : >"$work/$way.txt"; done
    for ((round = 0; round < ${rounds:-3}; round++)); do
        for way in "${ways[@]}"; do
            choose_player "$way"
            time_playing "${@:3}" >>"$work/$way.txt"
        done
    done
    for way in "${ways[@]}"; do
        choose_player "$way"
        ! $2 || keys=$(time_keys "${@:3}")
        echo "$1 $way $(least <"$work/$way.txt") $keys"
    done
}

bench_window() {
    need_packages xvfb libx11-dev
    build_quietly fc8 time_command time_key
    Xvfb -displayfd 3 -screen 0 720x720x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
    server=$!
    trap 'kill $server; rm -rf "$work"' EXIT
    until [[ -s $work/display ]]; do kill -0 $server && sleep 0.1 || exit; done
    DISPLAY=:$(<"$work/display")
    export DISPLAY SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy

    local player ways=(default opengl ${peer:+peer peer_unaccelerated})
    {
        bench_window_cart lantern false "$root/carts/lantern.p8"
        bench_window_cart scroll_30 true "$root/bench/window/scroll.p8" -p 30
        bench_window_cart scroll_60 true "$root/bench/window/scroll.p8" -p 60
    } | awk '
        BEGIN { printf "%-10s %-19s %6s %6s %9s %9s %10s %6s\n", "cart", "drawn by", "CPU s",
            "ratio", "wake-ups", "server s", "key ticks", "worst" }
        $2 == "default" { ours = $3 }
        { printf "%-10s %-19s %6.2f %6.2f %9.0f %9.2f %10s %6s\n", $1, $2, $3, $3 / ours, $4, $5,
            $6, $7 }'
}
