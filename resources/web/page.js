// Moves through an exported lesson. The page holds a section for each slide, with a list item for each frame.
"use strict";

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement}
 */
function part(parent, selector) {
    return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

const slides = Array.from(document.querySelectorAll("section"), (section) => ({
    section,
    answer: part(section, ".answer"),
    frames: Array.from(section.querySelectorAll("li")),
}));
const panels = /** @type {HTMLTemplateElement} */ (part(document, "#panels")).content.querySelectorAll("figure");
const chooser = /** @type {HTMLSelectElement} */ (part(document, "#slides"));
const onward = document.getElementById("onward");
const at = { slide: 0, frame: 0, answered: false };

/**
 * @param {HTMLElement} panel
 * @returns {Promise<HTMLElement>}
 */
async function drawn(panel) {
    const figure = document.importNode(panel);
    const bytes = Uint8Array.from(atob(figure.dataset.svg || ""), (letter) => letter.charCodeAt(0));
    const svg = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
    figure.innerHTML = svg.slice(svg.indexOf("<svg"));
    part(figure, "title").remove();
    delete figure.dataset.svg;
    return figure;
}

/** @returns {boolean} */
function hasHiddenAnswer() {
    return !at.answered && slides[at.slide].answer.textContent !== "";
}

/**
 * @param {number} slide
 * @param {number} frame
 * @param {boolean} answered
 * @returns {Promise<void>}
 */
async function show(slide, frame, answered) {
    if (slide !== at.slide) window.scrollTo(0, 0);
    Object.assign(at, { slide, frame, answered });
    const { answer, frames } = slides[slide];
    const numbers = (frames[frame].dataset.panels || "").split(" ").filter(Boolean);
    const atEnd = slide === slides.length - 1 && frame === frames.length - 1 && !hasHiddenAnswer();

    slides.forEach((each, index) => (each.section.hidden = index !== slide));
    answer.hidden = !answered || answer.textContent === "";
    if (!answer.hidden) answer.scrollIntoView({ block: "nearest" });
    document.body.classList.toggle("words", numbers.length === 0);
    part(document, "#sentence").textContent = frames[frame].textContent;
    part(document, "#reveal").hidden = !hasHiddenAnswer();
    part(document, "#back").toggleAttribute("disabled", slide === 0 && frame === 0 && !answered);
    part(document, "#next").toggleAttribute("disabled", atEnd);
    part(document, "#next").hidden = atEnd && onward !== null;
    if (onward) onward.hidden = !atEnd;
    part(document, "#progress").setAttribute("value", String((slide + (frame + 1) / frames.length) / slides.length));
    chooser.selectedIndex = slide;
    if (location.hash !== `#${slide + 1}`) location.replace(`#${slide + 1}`);

    const figures = await Promise.all(numbers.map((number) => drawn(panels[Number(number)])));
    if (at.slide === slide && at.frame === frame) part(document, "#stage").replaceChildren(...figures);
}

/** The walk, then the answer, then the next slide. */
function forward() {
    if (at.frame + 1 < slides[at.slide].frames.length) show(at.slide, at.frame + 1, at.answered);
    else if (hasHiddenAnswer()) show(at.slide, at.frame, true);
    else if (at.slide + 1 < slides.length) show(at.slide + 1, 0, false);
}

function backward() {
    if (at.answered) show(at.slide, at.frame, false);
    else if (at.frame > 0) show(at.slide, at.frame - 1, false);
    else if (at.slide > 0) show(at.slide - 1, slides[at.slide - 1].frames.length - 1, false);
}

/** @returns {number} */
function slideInAddress() {
    return Math.min(Math.max(parseInt(location.hash.slice(1), 10) || 1, 1), slides.length) - 1;
}

/** @type {Record<string, () => void>} */
const keys = {
    ArrowRight: forward,
    PageDown: forward,
    " ": forward,
    ArrowLeft: backward,
    PageUp: backward,
    Home: () => show(0, 0, false),
    End: () => show(slides.length - 1, 0, false),
};
document.addEventListener("keydown", (event) => {
    const pressesControl = event.key === " " && event.target !== document.body;
    if (!(event.key in keys) || pressesControl || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
});

/** @type {Touch | null} */
let swipe = null;
document.addEventListener("touchstart", (event) => {
    // A finger that may be panning a wide picture, or a page that was pinched larger, turns no slide.
    const figure = /** @type {Element} */ (event.target).closest("figure");
    const pans = (figure && figure.scrollWidth > figure.clientWidth + 1) || (visualViewport && visualViewport.scale > 1.05);
    swipe = event.touches.length === 1 && !pans ? event.touches[0] : null;
});
document.addEventListener("touchend", (event) => {
    if (!swipe) return;
    const across = event.changedTouches[0].clientX - swipe.clientX;
    const down = event.changedTouches[0].clientY - swipe.clientY;
    if (Math.abs(across) > Math.max(50, 2 * Math.abs(down))) (across < 0 ? forward : backward)();
});

part(document, "#next").addEventListener("click", forward);
part(document, "#back").addEventListener("click", backward);
part(document, "#reveal").addEventListener("click", () => show(at.slide, at.frame, true));
chooser.addEventListener("change", () => show(chooser.selectedIndex, 0, false));
window.addEventListener("hashchange", () => slideInAddress() === at.slide || show(slideInAddress(), 0, false));

slides.forEach(({ section }, index) => chooser.add(new Option(`${index + 1}. ${part(section, "h2").textContent}`)));
show(slideInAddress(), 0, false);
