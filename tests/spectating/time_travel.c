#include "tests/spectating/time_travel.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "tests/support/peer.h"
#include "tests/support/test.h"

/* The server reads the file whenever it reads a clock, so it must never find it half written. */
static void publish_offset(const struct time_machine *machine)
{
    const char *draft = test_format("%s.new", machine->file);
    test_write_file(draft, test_format("+%ld\n", machine->offset));
    REQUIRE(rename(draft, machine->file) == 0);
}

struct time_machine time_machine_start(void)
{
    static const char *const settings[] = {"idle_seconds=0", "hello_seconds=0", NULL};
    return time_machine_start_with(settings);
}

struct time_machine time_machine_start_with(const char *const *settings)
{
    time_t now = time(NULL);
    struct time_machine machine = {
        .file = test_format("%s/offset", test_folder()),
        .offset = DAY_SECONDS - (now + DAY_SECONDS / 2) % DAY_SECONDS,
    };
    machine.start = now + machine.offset;
    publish_offset(&machine);
    struct run_result found = process_run(ARGS("faketime", "-m", "now", "sh", "-c", "printf %s \"$LD_PRELOAD\""));
    REQUIRE(found.status == 0);
    const char *preloaded = test_format("%s", getenv("LD_PRELOAD"));
    setenv("LD_PRELOAD", found.output, 1);
    setenv("FAKETIME_TIMESTAMP_FILE", machine.file, 1);
    setenv("FAKETIME_NO_CACHE", "1", 1);
    setenv("FAKETIME_DONT_FAKE_MONOTONIC", "0", 1);
    machine.server = server_start(settings);
    setenv("LD_PRELOAD", preloaded, 1);
    return machine;
}

void time_machine_skip(struct time_machine *machine, long seconds)
{
    machine->offset += seconds;
    publish_offset(machine);
    /* The hello wakes the loop, whose timers run before it comes round to the ping. */
    struct peer *waker = peer_greeted(machine->server->address);
    peer_sync(waker);
    peer_close(waker);
}
