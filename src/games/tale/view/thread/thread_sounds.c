#include "games/tale/view/thread/thread_sounds.h"

const ActorSound THREAD_SOUNDS[] = {
    {EVENT_POWER_GAINED, ANY_AMOUNT, {"thread_wakes", 1, 0.45f, 0, "thread_wakes"}},
    {EVENT_KNOTTED, ANY_AMOUNT, {"thread_tie", 1, 0.5f, 0, "thread_tie"}},
    {EVENT_CAME_LOOSE, ANY_AMOUNT, {"thread_loose", 1, 0.5f, 0, "thread_loose"}},
    {EVENT_THREAD_REFUSED, ANY_AMOUNT, {"thread_refused", 1, 0.45f, 0, "thread_refused"}, 0.25f},
    {EVENT_PULLED, ANY_AMOUNT, {"thread_pull", 1, 0.65f, 0}},
    {EVENT_TRADED, ANY_AMOUNT, {"thread_trade", 1, 0.65f, 0, "thread_trade"}},
    {EVENT_ECHO_BEGAN, ANY_AMOUNT, {"land", 1, 0.35f, 0}},
    {EVENT_ECHO_ENDED, ANY_AMOUNT, {"echo_unravels", 1, 0.55f, 10, "echo_unravels"}},
    {EVENT_ECHO_HURT, ANY_AMOUNT, {"echo_frays", 1, 0.5f, 6, "echo_frays"}, 0.2f},
    {EVENT_ECHO_FIRED, ANY_AMOUNT, {"shotgun", 1, 0.7f, 9, "echo_fires"}},
    {0},
};
