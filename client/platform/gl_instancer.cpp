#include "client/platform/gl_instancer.hpp"

#include <SDL.h>
#include <SDL_opengl.h>

#include <array>
#include <string_view>

namespace wingmate::platform {
namespace {

constexpr std::array kAttributes{"corner", "source", "place"};

constexpr const char* kVertexShader = R"(#version 120
attribute vec2 corner;
attribute vec4 source;
attribute vec2 place;
uniform vec4 scales;  // From pixels to the target's units, and to the texture's.
varying vec2 texel;
void main() {
  vec2 offset = corner * source.zw;
  gl_Position = vec4((place + offset) * scales.xy - sign(scales.xy), 0, 1);
  texel = (source.xy + offset) * scales.zw;
})";

constexpr const char* kFragmentShader = R"(#version 120
uniform sampler2D image;
varying vec2 texel;
void main() { gl_FragColor = texture2D(image, texel); })";

/// A function of the driver's, as whichever type it is given to.
struct Named {
  const char* name;

  template <class Function>
  operator Function*() const {
    return reinterpret_cast<Function*>(SDL_GL_GetProcAddress(name));
  }
};

}  // namespace

struct GlInstancer::Calls {
  PFNGLATTACHSHADERPROC attach_shader = Named{"glAttachShader"};
  PFNGLBINDATTRIBLOCATIONPROC bind_attribute = Named{"glBindAttribLocation"};
  PFNGLBINDBUFFERPROC bind_buffer = Named{"glBindBuffer"};
  PFNGLBINDVERTEXARRAYPROC bind_vertex_array = Named{"glBindVertexArray"};
  decltype(&glBlendFunc) blend_function = Named{"glBlendFunc"};
  PFNGLBUFFERDATAPROC buffer_data = Named{"glBufferData"};
  PFNGLCOMPILESHADERPROC compile_shader = Named{"glCompileShader"};
  PFNGLCREATEPROGRAMPROC create_program = Named{"glCreateProgram"};
  PFNGLCREATESHADERPROC create_shader = Named{"glCreateShader"};
  PFNGLDRAWARRAYSINSTANCEDARBPROC draw_instanced = Named{"glDrawArraysInstancedARB"};
  decltype(&glEnable) enable = Named{"glEnable"};
  PFNGLENABLEVERTEXATTRIBARRAYPROC enable_attribute = Named{"glEnableVertexAttribArray"};
  PFNGLGENBUFFERSPROC make_buffers = Named{"glGenBuffers"};
  PFNGLGENVERTEXARRAYSPROC make_vertex_arrays = Named{"glGenVertexArrays"};
  decltype(&glGetIntegerv) get = Named{"glGetIntegerv"};
  PFNGLGETPROGRAMIVPROC get_of_program = Named{"glGetProgramiv"};
  PFNGLGETUNIFORMLOCATIONPROC find_uniform = Named{"glGetUniformLocation"};
  PFNGLLINKPROGRAMPROC link_program = Named{"glLinkProgram"};
  decltype(&glPopAttrib) pop_state = Named{"glPopAttrib"};
  decltype(&glPushAttrib) push_state = Named{"glPushAttrib"};
  decltype(&glScissor) scissor = Named{"glScissor"};
  PFNGLSHADERSOURCEPROC shader_source = Named{"glShaderSource"};
  PFNGLUNIFORM4FPROC set_uniform = Named{"glUniform4f"};
  PFNGLUSEPROGRAMPROC use_program = Named{"glUseProgram"};
  PFNGLVERTEXATTRIBDIVISORARBPROC attribute_divisor = Named{"glVertexAttribDivisorARB"};
  PFNGLVERTEXATTRIBPOINTERPROC attribute_pointer = Named{"glVertexAttribPointer"};
  decltype(&glViewport) viewport = Named{"glViewport"};
};

std::unique_ptr<GlInstancer> GlInstancer::open(SDL_Renderer* device) {
  SDL_RendererInfo info{};
  if (SDL_GetRendererInfo(device, &info) != 0 || std::string_view(info.name) != "opengl") return nullptr;
  for (const char* extension :
       {"GL_ARB_draw_instanced", "GL_ARB_instanced_arrays", "GL_ARB_vertex_array_object"}) {
    if (SDL_GL_ExtensionSupported(extension) == SDL_FALSE) return nullptr;
  }
  std::unique_ptr<GlInstancer> instancer(new GlInstancer(device));
  if (!instancer->link_program()) return nullptr;
  instancer->describe_buffers();
  return instancer;
}

GlInstancer::GlInstancer(SDL_Renderer* device) : device_(device), gl_(std::make_unique<Calls>()) {}
GlInstancer::~GlInstancer() = default;

bool GlInstancer::link_program() {
  program_ = gl_->create_program();
  for (const auto& [kind, text] :
       {std::pair{GL_VERTEX_SHADER, kVertexShader}, {GL_FRAGMENT_SHADER, kFragmentShader}}) {
    const GLuint shader = gl_->create_shader(kind);
    gl_->shader_source(shader, 1, &text, nullptr);
    gl_->compile_shader(shader);
    gl_->attach_shader(program_, shader);
  }
  for (GLuint i = 0; i < kAttributes.size(); ++i) gl_->bind_attribute(program_, i, kAttributes[i]);
  gl_->link_program(program_);
  GLint linked = GL_FALSE;
  gl_->get_of_program(program_, GL_LINK_STATUS, &linked);
  return linked != GL_FALSE;
}

void GlInstancer::describe_buffers() {
  constexpr std::array<GLshort, 8> kCorners{0, 0, 1, 0, 0, 1, 1, 1};
  const auto describe = [&](GLuint attribute, GLint count, GLsizei stride, std::uintptr_t offset) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
    gl_->attribute_pointer(attribute, count, GL_SHORT, GL_FALSE, stride, reinterpret_cast<void*>(offset));
    gl_->attribute_divisor(attribute, attribute > 0 ? 1 : 0);
    gl_->enable_attribute(attribute);
  };
  GLuint corners = 0;
  gl_->make_buffers(1, &corners);
  gl_->make_buffers(1, &instances_);
  gl_->make_vertex_arrays(1, &layout_);
  gl_->bind_vertex_array(layout_);
  gl_->bind_buffer(GL_ARRAY_BUFFER, corners);
  gl_->buffer_data(GL_ARRAY_BUFFER, sizeof kCorners, kCorners.data(), GL_STATIC_DRAW);
  describe(0, 2, 0, 0);
  gl_->bind_buffer(GL_ARRAY_BUFFER, instances_);
  describe(1, 4, sizeof(Instance), offsetof(Instance, source));
  describe(2, 2, sizeof(Instance), offsetof(Instance, left));
  gl_->bind_vertex_array(0);
  gl_->bind_buffer(GL_ARRAY_BUFFER, 0);
}

void GlInstancer::draw(SDL_Texture* texture, std::span<const Instance> instances, PixelBox extent,
                       PixelBox clip) const {
  SDL_RenderFlush(device_);
  SDL_Point size{};
  SDL_QueryTexture(texture, nullptr, nullptr, &size.x, &size.y);
  SDL_GL_BindTexture(texture, nullptr, nullptr);
  GLint former_program = 0;
  gl_->get(GL_CURRENT_PROGRAM, &former_program);
  gl_->push_state(GL_COLOR_BUFFER_BIT | GL_SCISSOR_BIT | GL_VIEWPORT_BIT);

  // A window's rows count upwards, and a texture's as ours do.
  const bool upwards = SDL_GetRenderTarget(device_) == nullptr;
  gl_->viewport(0, 0, extent.right, extent.bottom);
  gl_->enable(GL_SCISSOR_TEST);
  gl_->scissor(clip.left, upwards ? extent.bottom - clip.bottom : clip.top, clip.right - clip.left,
               clip.bottom - clip.top);
  gl_->enable(GL_BLEND);
  gl_->blend_function(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  gl_->use_program(program_);
  const auto ratio = [](float units, int pixels) { return units / static_cast<float>(pixels); };
  gl_->set_uniform(gl_->find_uniform(program_, "scales"), ratio(2, extent.right),
                   ratio(upwards ? -2 : 2, extent.bottom), ratio(1, size.x), ratio(1, size.y));
  gl_->bind_vertex_array(layout_);
  gl_->bind_buffer(GL_ARRAY_BUFFER, instances_);
  gl_->buffer_data(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size_bytes()), instances.data(),
                   GL_STREAM_DRAW);
  gl_->draw_instanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances.size()));

  gl_->bind_buffer(GL_ARRAY_BUFFER, 0);
  gl_->bind_vertex_array(0);
  gl_->use_program(former_program);
  gl_->pop_state();
  SDL_GL_UnbindTexture(texture);
}

}  // namespace wingmate::platform
