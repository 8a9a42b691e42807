// Uses exported lessons in a frame, and posts its verdict.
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
    for (let tries = 0; tries < 4000 && !holds(); ++tries) await new Promise((done) => setTimeout(done, 5));
    check(holds(), what);
}

/**
 * @param {string} address
 * @param {number} width
 * @param {number} height
 * @param {string} colorScheme
 */
async function openPage(address, width = 360, height = 640, colorScheme = "light") {
    const frame = Object.assign(document.createElement("iframe"), { src: address, width, height });
    frame.style.colorScheme = colorScheme;
    const view = () => frame.contentWindow;
    const part = (selector) => view().document.querySelector(selector);
    const loaded = async (load) => {
        await new Promise((done) => load(Object.assign(frame, { onload: done })));
        await soon(() => part("#next").textContent, `${address} starts`);
    };
    await loaded((element) => document.body.replaceChildren(element));
    const fire = (target, kind, type, options) => target.dispatchEvent(new (view()[kind])(type, Object.assign({ bubbles: true }, options)));
    const touch = (type, clientX) => fire(part("body"), "PointerEvent", type, { pointerType: "touch", isPrimary: true, clientX });
    return {
        view,
        part,
        all: (selector) => Array.from(view().document.querySelectorAll(selector)),
        shown: (selector) => part(`section:not([hidden]) ${selector}`),
        sentence: () => part("#sentence").textContent,
        press: (key) => fire(part("body"), "KeyboardEvent", "keydown", { key }),
        doubleClick: (selector) => [1, 2].forEach((detail) => fire(part(selector), "MouseEvent", "click", { detail })),
        swipe: (from, to) => [touch("pointerdown", from), touch("pointerup", to)],
        scrub: (value) => fire(Object.assign(part("#scrub"), { value }), "Event", "input"),
        // Whatever lies at the middle of that square.
        tap: (row, column) => {
            const square = part(`#squares [aria-label="row ${row}, column ${column}"]`);
            square.scrollIntoView({ block: "center" });
            const place = square.getBoundingClientRect();
            view().document.elementFromPoint(place.x + place.width / 2, place.y + place.height / 2).click();
        },
        reload: () => loaded(() => view().location.reload()),
    };
}

async function answerAndReload() {
    const { view, part, shown, sentence, tap, reload, press } = await openPage("1-four-queens.html#6");
    check(shown("h2").textContent === "Backtrack" && part("#next").textContent === "Reveal", "an address opens its question");
    const before = part("svg").innerHTML;
    tap(1, 0);
    check(sentence().startsWith("That square shares column 0 with row 0") && part("svg").innerHTML !== before, "a wrong answer is explained");
    tap(1, 3);
    check(sentence().startsWith("Right! Row 1, column 3 is safe") && !part(".answer:not([hidden])"), "a right answer makes the move");
    part("#next").click();
    await reload();
    check(sentence().startsWith("Row 1, column 3") && part(".answer:not([hidden])").offsetHeight > 0, "a reload keeps the step and the answer");

    view().location.hash = "#10";
    await soon(() => shown("h2").textContent === "Your turn", "a new address is followed");
    part("#play").click();
    tap(4, 3);
    check(sentence().startsWith("Right!"), "the exercise is answered");
    await reload();
    press("End");
    check(part("#score").textContent === "You had 1 of 11 right first time.", "the score outlasts a reload");
    check(part("#onward").offsetHeight > 0 && part("#onward").href.endsWith("/2-recursion.html"), "the end leads on");
}

async function choose() {
    const { view, part, all, sentence, press } = await openPage("9-one-pattern.html#4");
    const choice = (name) => all("#choices button").find((button) => button.textContent === name);
    choice("0").click();
    check(sentence().includes("Not 0.") && view().location.hash === "#4", "a wrong choice is refused");
    choice("1").focus();
    choice("1").click();
    check(sentence().startsWith("Right!") && !choice("1") && view().document.activeElement === part("#next"), "a right choice takes the step");
    press("End");
    check(part("#score").textContent === "You had 0 of 1 right first time.", "a choice counts");
}

async function walk() {
    const { view, part, shown, sentence, swipe, scrub, doubleClick } = await openPage("1-four-queens.html#8", 1280, 720);
    part("#next").focus();
    swipe(300, 100);
    const moving = part("svg").innerHTML;
    check(view().location.hash === "#8.1" && part("#next").textContent === "Next", "a swipe steps, and no answer is offered yet");
    await soon(() => part("svg").innerHTML !== moving, "the board moves");
    swipe(100, 300);
    check(view().location.hash === "#8" && view().getComputedStyle(part("html")).overscrollBehaviorX === "none", "a swipe back stays here");
    scrub(Number(part("#scrub").max) - 2);
    part("#play").click();
    await soon(() => part("#next").textContent === "Show answer" && !part("#play.playing"), "it plays to the end of the walk");
    part("#flip").click();
    check(sentence().endsWith("another solution: 2 0 3 1."), "a solution flips");
    doubleClick("#next");
    check(view().location.hash.endsWith("a") && !shown(".answer").hidden, "a double click skips no answer");
    doubleClick("#next");
    check(view().location.hash === "#9", "and gives none away");
    check(view().document.activeElement === part("#next"), "Next keeps the keyboard");
}

/**
 * @param {string} address
 * @param {number} width
 * @param {number} height
 */
async function fitAPhone(address, width, height) {
    const { view, part, all, press } = await openPage(address, width, height);
    // A phone's scroll bar takes no room.
    part("html").style.scrollbarWidth = "none";
    for (; part("#next").ariaDisabled !== "true"; press("PageDown")) {
        const where = `${address}${view().location.hash} at ${width}`;
        const sizeOf = (text) => parseFloat(view().getComputedStyle(text).fontSize) * (text.getScreenCTM ? text.getScreenCTM().a : 1);
        const small = all("text, h1, select, p, li, code, figcaption, nav button").find((text) => sizeOf(text) < 14);
        check(!small, `${where}: “${small && small.textContent}” is at least 14 pixels high`);
        check(all("html, header, main, figure, footer").every((box) => box.scrollWidth <= box.clientWidth), `${where}: only code is wider`);
        const cards = all("figure").map((figure) => figure.getBoundingClientRect()).sort((a, b) => a.top - b.top);
        check(cards.every((card, i) => i === 0 || card.top >= cards[i - 1].bottom), `${where}: the cards stack`);
        check(part("#next").getBoundingClientRect().bottom <= height, `${where}: Next stays in view`);
        check(all("svg").every((svg) => /.\n./.test(svg.getAttribute("aria-label"))), `${where}: each picture is described`);
    }
}

async function takeEveryLesson() {
    const index = new DOMParser().parseFromString(await (await fetch("index.html")).text(), "text/html");
    check(index.links.length === 9, "the index has every lesson");
    for (const link of index.links) {
        const address = link.getAttribute("href");
        const page = await (await fetch(address)).text();
        check(page.length < 1e6 && !page.includes("://"), `${address} is one small file`);
        await fitAPhone(address, 360, 640);
        await fitAPhone(address, 640, 360);
    }
}

async function followTheDarkMode() {
    const { view, part } = await openPage("1-four-queens.html", 360, 640, "dark");
    const isDark = () => [view().getComputedStyle(part("header")).backgroundColor, view().getComputedStyle(part("svg > *")).fill]
        .every((color) => color === "rgb(27, 33, 43)");
    await soon(isDark, "the page and its pictures are dark");
}

async function keepTextAsText() {
    const plain = await openPage("version-2.html#2");
    check(plain.shown(".note").textContent === "</script> <b>{{script}}</b> <!-- &amp; <img src=x>", "a note stays text");
    check(plain.view().document.title !== "run" && !plain.part("img, b"), "nothing in it runs");
    const { shown, all } = await openPage("version-3.html");
    check(shown("em") && shown("strong") && shown("ol > li > ul > li") && all("section ol > li").length === 2, "Markdown is shown");
    check(all("section a").map((link) => link.href).join() === "https://example.org/rules?a=1&b=2" && all("img").length === 0,
        "it loads nothing, and links only to the web");
}

[answerAndReload, choose, walk, followTheDarkMode, keepTextAsText, takeEveryLesson]
    .reduce((before, test) => before.then(test), Promise.resolve())
    .then(() => `Passed ${checks} checks.`, (error) => `Failed: ${error.message}`)
    .then((body) => fetch("verdict", { method: "POST", body }));
