#include "cubist/render/gl/pass.hpp"

#include "cubist/cube/error.hpp"

#include <array>
#include <cstring>
#include <string>

namespace cubist::render {
namespace {

/// Gives the compiler's log.
std::string attach(GLuint program, GLenum kind, std::string_view body) {
    const std::string source = "#version 300 es\nprecision highp float;\n" + std::string(body);
    const char* const text = source.c_str();
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    std::array<char, 500> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return log.data();
}

} // namespace

Pass::Pass(std::string_view vertex_shader, std::string_view fragment_shader)
    : program_(glCreateProgram()) {
    const std::string log = attach(program_, GL_VERTEX_SHADER, vertex_shader) +
                            attach(program_, GL_FRAGMENT_SHADER, fragment_shader);
    glLinkProgram(program_);
    GLint linked = GL_FALSE;
    glGetProgramiv(program_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        glDeleteProgram(program_);
        throw Error(ErrorCode::DeviceError, "this OpenGL cannot run the shaders of OpenGL ES 3" +
                                                (log.empty() ? "" : ": " + log));
    }
    glGenVertexArrays(1, &vertex_array_);
}

Pass::~Pass() {
    glDeleteBuffers(static_cast<GLsizei>(buffers_.size()), buffers_.data());
    glDeleteVertexArrays(1, &vertex_array_);
    glDeleteProgram(program_);
}

GLuint Pass::add_vertices(std::size_t stride, std::initializer_list<Attribute> attributes,
                          GLuint divisor) {
    const GLuint buffer = add_buffer(GL_ARRAY_BUFFER);
    for (const Attribute& attribute : attributes) {
        const bool colour = attribute.floats == Attribute::colour;
        glEnableVertexAttribArray(locations_);
        glVertexAttribPointer(locations_, colour ? 4 : attribute.floats,
                              colour ? GL_UNSIGNED_BYTE : GL_FLOAT, colour ? GL_TRUE : GL_FALSE,
                              static_cast<GLsizei>(stride), as_pointer(attribute.offset));
        glVertexAttribDivisor(locations_++, divisor);
    }
    return buffer;
}

GLuint Pass::add_indices() { return add_buffer(GL_ELEMENT_ARRAY_BUFFER); }

void Pass::use() const {
    glUseProgram(program_);
    glBindVertexArray(vertex_array_);
}

GLuint Pass::add_buffer(GLenum target) {
    use();
    glGenBuffers(1, &buffers_.emplace_back());
    glBindBuffer(target, buffers_.back());
    return buffers_.back();
}

Texture::Texture(int width, int height, const unsigned char* texels) {
    glGenTextures(1, &name_);
    bind();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, width, height, 0, GL_RED, GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

const void* as_pointer(std::size_t offset) {
    const void* pointer = nullptr;
    std::memcpy(static_cast<void*>(&pointer), &offset, sizeof pointer);
    return pointer;
}

} // namespace cubist::render
