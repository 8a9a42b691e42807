// Uses exported lessons in a frame, and writes its verdict into an <output>.
"use strict";

let checks = 0;

/**
 * @param {unknown} holds
 * @param {string} what
 */
function check(holds, what) {
    if (!holds) throw new Error(what);
    ++checks;
}

/**
 * @param {() => unknown} holds
 * @param {string} what
 */
async function soon(holds, what) {
    for (let tries = 0; tries < 2000 && !holds(); ++tries) await new Promise((done) => setTimeout(done, 1));
    check(holds(), what);
}

/**
 * @param {string} address
 * @param {number} width
 */
async function openPage(address, width) {
    const frame = Object.assign(document.createElement("iframe"), { src: address, width, height: 720 });
    await new Promise((done) => document.body.replaceChildren(Object.assign(frame, { onload: done })));
    const view = frame.contentWindow;
    const page = view.document;
    const part = (selector) => page.querySelector(selector);
    const touch = (type, clientX) => {
        const touches = [new view.Touch({ identifier: 1, target: page.body, clientX, clientY: 200 })];
        page.body.dispatchEvent(new view.TouchEvent(type, { touches, changedTouches: touches, bubbles: true }));
    };
    return {
        view,
        part,
        shown: (selector) => part(`section:not([hidden]) ${selector}`),
        sentence: () => part("#sentence").textContent,
        press: (key) => page.body.dispatchEvent(new view.KeyboardEvent("keydown", { key, bubbles: true })),
        swipe: (from, to) => [touch("touchstart", from), touch("touchend", to)],
    };
}

/** @param {number} width */
async function followALesson(width) {
    const { view, part, shown, sentence, press, swipe } = await openPage("lesson.html#6", width);
    check(shown("h2").textContent === "Backtrack", "an address opens its slide");
    check(sentence().includes("Where does the next queen go") && shown(".answer").hidden, "the question comes first");
    await soon(() => part("#stage").textContent.includes("queens.append(col)"), "the code is drawn");
    part("#next").click();
    check(sentence().startsWith("Row 1, column 3 is safe"), "Next reveals the move");
    press("ArrowRight");
    check(sentence().startsWith("Row 2, column 0"), "a key steps");
    swipe(300, 100);
    check(sentence().startsWith("Row 2, column 1") && shown(".answer").hidden, "a swipe steps");
    swipe(300, 100);
    check(shown(".answer").offsetHeight > 0, "the answer follows the walk");
    press("PageDown");
    await soon(() => view.location.hash === "#7", "the address follows the slide");
    swipe(100, 300);
    check(sentence().startsWith("Row 2, column 1"), "going back comes to the end of the walk");
    view.location.hash = "#1";
    await soon(() => shown("h2").textContent === "The puzzle", "a new address is followed");

    for (let moves = 0; part("#onward").hidden; ++moves) {
        check(moves < 100, "the lesson ends");
        await soon(() => part("#stage svg path"), "a picture is drawn");
        check(part("html").scrollWidth <= width, "nothing is wider than the screen");
        check(part("#next").getBoundingClientRect().bottom <= 720, "Next stays in view");
        part("#stage").replaceChildren();
        press(" ");
    }
    check(part("#onward").href.endsWith("/2-recursion.html"), "the end leads on");
}

async function keepTextAsText() {
    const { view, shown } = await openPage("hostile.html#2", 390);
    check(shown(".note").textContent === "</script> <b>{{script}}</b> <!-- &amp; <img src=x>", "a note stays text");
    check(view.document.title !== "run" && !view.document.querySelector("img, b"), "nothing in it runs");
}

followALesson(1280)
    .then(() => followALesson(390))
    .then(keepTextAsText)
    .then(() => `Passed ${checks} checks in Chromium.`, (error) => `Failed: ${error.message}`)
    .then((verdict) => document.body.append(Object.assign(document.createElement("output"), { textContent: verdict })));
