// A dialog that tells the player something, or asks before a step that cannot be taken back.
#pragma once

#include "shell/stack.h"

// All of it is copied.
typedef struct {
    Text title;
    Text text; // any number of lines
    // For a question: the label of the button that agrees, and what is called once that has closed
    // the dialog. The focus begins on the other button.
    Text agree;
    void (*act)(Shell *shell, Text subject, Text detail);
    Text subject, detail; // their copies end in a zero
} Message;

void message_show(Stack *stack, Ui *ui, Message message);
