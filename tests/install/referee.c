#include <leadlight.h>
#include <stdio.h>
int main(void) {
    LeadlightPlay *play = leadlight_play_new("Game: Sprouts\nSpots: 1");
    char move[200];
    while (leadlight_play_turn(play) != LEADLIGHT_UNDECIDED && fgets(move, sizeof move, stdin)) {
        if (!leadlight_play_move(play, move)) {
            printf("%s\n", leadlight_play_error(play));
        }
    }
    printf("%s", leadlight_play_record(play));
    leadlight_play_free(play);
}
